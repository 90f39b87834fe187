import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { useSchema } from "../api/schema";
import { IconButton } from "../design/Button";
import { figure } from "../design/wording";
import { EntryLink } from "../wiki/EntryLink";
import type { Result } from "./requests";

const PAGE_ROWS = 100;
const SHORT_LIST = 8;
const SHORT_TEXT = 160;

/** A page at a time, so that it is as quick with any number of rows. */
export function ResultTable({ result: { columns, rows } }: { result: Result }) {
  const [first, setFirst] = useState(0);
  const page = rows.slice(first, first + PAGE_ROWS);
  const end = first + page.length;
  const alignments = columns.map((_, at) => (page.some((row) => typeof row[at] === "number") ? "number" : undefined));
  return (
    <>
      <div key={first} className="result-table" tabIndex={0} role="group" aria-label="Rows">
        <table>
          <thead>
            <tr>
              {columns.map((column, at) => (
                <th key={column} className={alignments[at]}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.map((row, place) => (
              <tr key={place}>
                {row.map((value, at) => (
                  <td key={at} className={alignments[at]}>
                    <Value value={value} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > PAGE_ROWS && (
        <div className="row result-pages muted small">
          {figure(first + 1)}–{figure(end)} of {figure(rows.length)}
          <IconButton
            icon={ChevronLeft}
            label="Previous rows"
            disabled={first === 0}
            onClick={() => setFirst(first - PAGE_ROWS)}
          />
          <IconButton
            icon={ChevronRight}
            label="Next rows"
            disabled={end === rows.length}
            onClick={() => setFirst(end)}
          />
        </div>
      )}
    </>
  );
}

/** Nodes, relationships and paths as the server writes them. Any other map has none of these. */
interface Shape {
  labels?: unknown;
  type?: unknown;
  properties?: Record<string, unknown> | null;
  nodes?: unknown;
  relationships?: unknown;
}

function Value({ value }: { value: unknown }) {
  if (value === null) return <i className="muted">null</i>;
  if (typeof value === "string") return <Text text={value} />;
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return <List items={value} />;
  const { labels, type, properties, nodes, relationships } = value as Shape;
  const isPair = Object.keys(value).length === 2;
  if (isPair && Array.isArray(labels) && typeof properties?.key === "string") {
    return <NodeValue labels={labels as string[]} nodeKey={properties.key} name={String(properties.name)} />;
  }
  if (isPair && typeof type === "string" && properties) return <code className="muted">{type}</code>;
  if (isPair && Array.isArray(nodes) && Array.isArray(relationships)) {
    return (
      <List items={nodes.flatMap((node: unknown, at) => [node, ...(relationships as unknown[]).slice(at, at + 1)])} />
    );
  }
  return <Text text={JSON.stringify(value)} />;
}

function NodeValue({ labels, nodeKey, name }: { labels: string[]; nodeKey: string; name: string }) {
  const known = useSchema().data?.labels;
  const label = labels.find((each) => known?.[each]?.is_a) ?? labels[0] ?? "";
  return <EntryLink entry={{ id: `${label}:${nodeKey}`, label, key: nodeKey, name }} />;
}

function List({ items }: { items: unknown[] }) {
  const [most, setMost] = useState(SHORT_LIST);
  if (!items.length) return <span className="muted">[]</span>;
  return (
    <span className="result-list">
      {items.slice(0, most).map((item, at) => (
        <span key={at}>
          <Value value={item} />
        </span>
      ))}
      {items.length > most && (
        <button type="button" className="chip" onClick={() => setMost(most + PAGE_ROWS)}>
          {figure(items.length - most)} more
        </button>
      )}
    </span>
  );
}

function Text({ text }: { text: string }) {
  const [whole, setWhole] = useState(false);
  if (whole || text.length <= SHORT_TEXT) return text;
  return (
    <>
      {text.slice(0, SHORT_TEXT)}…{" "}
      <button type="button" className="chip" onClick={() => setWhole(true)}>
        Show all
      </button>
    </>
  );
}
