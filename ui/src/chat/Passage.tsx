import { useQuery } from "@tanstack/react-query";
import { memo, useEffect, useRef } from "react";
import type { Components, ExtraProps } from "react-markdown";
import { Link } from "wouter";
import { api, body, type Schemas } from "../api/client";
import { Dialog } from "../design/Dialog";
import { isMarkdown, Markdown } from "../design/Markdown";
import { Pending } from "../design/states";
import type { GraphNode } from "../graph/store";
import { titleOf } from "../graph/wording";
import { wikiAddress } from "../shell/address";
import type { Answer } from "./chats";
import { quotesFrom, quotesLine, quotesParagraph } from "./citing";

export function Passage({ document, answer, close }: { document: GraphNode; answer: Answer; close: () => void }) {
  const { key } = document;
  const whole = useQuery({
    queryKey: ["document", key],
    queryFn: () => body(api.GET("/documents/{key}", { params: { path: { key } } })),
  });
  return (
    <Dialog title={titleOf(document)} wide onClose={close}>
      <div className="dialog-body" tabIndex={0}>
        <Pending query={whole}>{(data) => <Marked document={data} answer={answer} />}</Pending>
        <Link href={wikiAddress(document.id)}>Open in the wiki</Link>
      </div>
    </Dialog>
  );
}

const Marked = memo(function Marked({ document, answer }: { document: Schemas["Document"]; answer: Answer }) {
  const { key, file, text } = document;
  const quotes = quotesFrom(key, answer);
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    page.current?.querySelector("mark, .cited")?.scrollIntoView({ block: "center" });
  }, [text]);
  return (
    <div ref={page} className="passage">
      {isMarkdown(file) ? (
        <Markdown components={marking(text, quotes)}>{text}</Markdown>
      ) : (
        <pre>
          {text.split(/^/m).map((line, number) => (quotesLine(quotes, line) ? <mark key={number}>{line}</mark> : line))}
        </pre>
      )}
    </div>
  );
});

function marking(text: string, quotes: string[]): Components {
  const source = (node: ExtraProps["node"]) => text.slice(node?.position?.start.offset, node?.position?.end.offset);
  const isCited = (node: ExtraProps["node"]) => quotesLine(quotes, source(node));
  return {
    p: ({ node, children }) => <p>{quotesParagraph(quotes, source(node)) ? <mark>{children}</mark> : children}</p>,
    li: ({ node, children }) => <li className={isCited(node) ? "cited" : undefined}>{children}</li>,
    tr: ({ node, children }) => <tr className={isCited(node) ? "cited" : undefined}>{children}</tr>,
  };
}
