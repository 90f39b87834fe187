/** An answer as a file. */

import { api, body, type Schemas } from "../api/client";
import { download } from "../design/download";
import type { Subgraph } from "../graph/store";
import { titleOf } from "./rows";

type Table = Schemas["Table"];

const LONGEST_STEM = 60;

const slug = (text: string) =>
  text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, LONGEST_STEM) ?? "answer";

/** Stated on the button and in the file's name, so that a part is never taken for the whole. */
export function rowsKept({ rows, total }: Table): string {
  return rows.length < total ? `first ${rows.length} of ${total} rows` : `${total} ${total === 1 ? "row" : "rows"}`;
}

export async function saveTable({
  question,
  table,
  evidence,
}: {
  question: string;
  table: Table;
  evidence?: Subgraph;
}) {
  // A table holds a node as its key alone, and people know it by name.
  const rows = table.rows.map((row, number) => {
    const nodes = evidence?.nodes.filter((node) => table.nodes[number]?.includes(node.id));
    const titles = new Map<unknown, string>(nodes?.map((node) => [node.key, titleOf(node)]));
    return row.map((cell) => titles.get(cell) ?? cell);
  });
  const file = await body(api.POST("/csv", { body: { columns: table.columns, rows }, parseAs: "blob" }));
  download(file, `${slug(question)}-${slug(rowsKept(table))}.csv`);
}

export function saveDeck(question: string, html: string): void {
  download(new Blob([html], { type: "text/html" }), `${slug(question)}.html`);
}
