import { type ComponentProps, createContext, type KeyboardEvent, memo, use, useEffect, useRef } from "react";
import type { Components, ExtraProps } from "react-markdown";
import { Markdown } from "../design/Markdown";
import { Table } from "../design/Table";
import { add, focusOn, hover, select, type Subgraph, useGraph } from "../graph/store";
import type { Answer } from "./chats";
import { aligned, nodesByLine, unescaped } from "./rows";

const KEYED = /^(.+ )(\([^\s()]+\))$/;
const UNBROKEN = 18;

const Rows = createContext<{ nodes: string[][]; evidence?: Subgraph }>({ nodes: [] });
const components: Components = {
  table: ({ children }) => <Table onKeyDown={moveBetweenRows}>{children}</Table>,
  tr: Row,
  td: Cell,
};

export const AnswerText = memo(function AnswerText({ answer }: { answer: Answer }) {
  const text = withoutSuggestions(answer).map(aligned).join("\n\n");
  return (
    <Rows value={{ nodes: nodesByLine(text.split("\n"), answer), evidence: answer.evidence }}>
      <Markdown components={components}>{text}</Markdown>
    </Rows>
  );
});

/** A decline lists them under a line of introduction; here they are buttons. */
function withoutSuggestions({ answer, suggestions }: Answer): string[] {
  const blocks = answer.split("\n\n");
  const list = suggestions.map((question) => `- ${question}`).join("\n");
  const place = blocks.findIndex((block) => unescaped(block) === list);
  return place > 1 ? blocks.toSpliced(place - 1, 2) : blocks;
}

/** A table is one stop for Tab, however long it is. */
function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>("tr[tabindex]")];
  const next = step && rows[rows.indexOf(event.target as HTMLElement) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function Row({ node, children }: ComponentProps<"tr"> & ExtraProps) {
  const { nodes, evidence } = use(Rows);
  const ids = nodes[(node?.position?.start.line ?? 0) - 1] ?? [];
  const isHovered = useGraph(({ hovered }) => hovered.length > 0 && hovered.every((id) => ids.includes(id)));
  const isSelected = useGraph(({ selected }) => selected !== undefined && selected === ids[0]);
  const row = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isHovered && row.current) bringIntoView(row.current);
  }, [isHovered]);

  function show() {
    if (evidence) add({ ...evidence, nodes: evidence.nodes.filter(({ id }) => ids.includes(id)) });
    select(ids[0]);
    focusOn(ids);
  }

  if (!ids.length) return <tr>{children}</tr>;
  return (
    <tr
      ref={row}
      tabIndex={-1}
      data-highlighted={isHovered || isSelected}
      onPointerEnter={() => hover(ids)}
      onPointerLeave={() => hover([])}
      onFocus={() => hover(ids)}
      onBlur={() => hover([])}
      onClick={show}
      onKeyDown={(event) => event.key === "Enter" && show()}
    >
      {children}
    </tr>
  );
}

/** Scrolls the table alone, and not while someone is using it. */
function bringIntoView(row: HTMLElement): void {
  const frame = row.closest(".table-frame:not(:hover, :focus-within)");
  frame?.scrollTo({ top: row.offsetTop - frame.clientHeight / 2 });
}

function Cell({ children, style }: ComponentProps<"td">) {
  const text = typeof children === "string" ? children : "";
  const [, name, key] = KEYED.exec(text) ?? [];
  return (
    <td style={style ?? roomFor(text)} className={text.length > UNBROKEN && !style ? "long" : undefined}>
      {name ?? children}
      {key && <span className="key muted small">{key}</span>}
    </td>
  );
}

/** A long text takes about three lines, so that a column out of sight does not make its row tall. */
function roomFor(text: string) {
  return text.length > 3 * UNBROKEN ? { minWidth: `${Math.min(text.length / 3, 90)}ch` } : undefined;
}
