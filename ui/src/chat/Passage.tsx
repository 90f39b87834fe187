import { useQuery } from "@tanstack/react-query";
import { memo, useEffect, useRef } from "react";
import type { Components, ExtraProps } from "react-markdown";
import { Link } from "wouter";
import { api, body } from "../api/client";
import { Dialog } from "../design/Dialog";
import { Markdown } from "../design/Markdown";
import { Pending } from "../design/states";
import type { GraphNode } from "../graph/store";
import type { Answer } from "./chats";
import { quotesEntry, quotesFrom, quotesParagraph } from "./citing";
import { titleOf } from "./rows";

export function Passage({ document, answer, close }: { document: GraphNode; answer: Answer; close: () => void }) {
  const { key } = document;
  const whole = useQuery({
    queryKey: ["document", key],
    queryFn: () => body(api.GET("/documents/{key}", { params: { path: { key } } })),
  });
  return (
    <Dialog title={titleOf(document)} wide onClose={close}>
      <div className="dialog-body" tabIndex={0}>
        <Pending query={whole}>{({ text }) => <Marked text={text} documentKey={key} answer={answer} />}</Pending>
        <Link href={`/wiki/${encodeURIComponent(document.id)}`}>Open in the wiki</Link>
      </div>
    </Dialog>
  );
}

type Props = { text: string; documentKey: string; answer: Answer };

const Marked = memo(function Marked({ text, documentKey, answer }: Props) {
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    page.current?.querySelector("mark, .cited")?.scrollIntoView({ block: "center" });
  }, [text]);
  return (
    <div ref={page} className="passage">
      <Markdown components={marking(text, quotesFrom(documentKey, answer))}>{text}</Markdown>
    </div>
  );
});

function marking(text: string, quotes: string[]): Components {
  const source = (node: ExtraProps["node"]) => text.slice(node?.position?.start.offset, node?.position?.end.offset);
  const isCited = (node: ExtraProps["node"]) =>
    quotesEntry(quotes, source(node)) || quotesParagraph(quotes, source(node));
  return {
    p: ({ node, children }) => <p>{quotesParagraph(quotes, source(node)) ? <mark>{children}</mark> : children}</p>,
    li: ({ node, children }) => <li className={isCited(node) ? "cited" : undefined}>{children}</li>,
    tr: ({ node, children }) => <tr className={isCited(node) ? "cited" : undefined}>{children}</tr>,
  };
}
