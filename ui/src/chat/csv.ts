/** The rows on screen as CSV, for an answer that cannot be run again without a model. */

import { api, body, type Schemas } from "../api/client";
import { download } from "../design/download";
import type { GraphNode, Subgraph } from "../graph/store";
import { titleOf } from "../graph/wording";
import { slug } from "./files";

type Table = Schemas["Table"];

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
  const nodes = new Map(evidence?.nodes.map((node) => [node.id, node]));
  const rows = table.rows.map((row, number) => withNames(row, table.nodes[number] ?? [], nodes));
  const file = await body(api.POST("/csv", { body: { columns: table.columns, rows }, parseAs: "blob" }));
  download(file, `${slug(question)}-${slug(rowsKept(table))}.csv`);
}

/** A table holds a node as its key alone, which two labels may share; `ids` are in the order of the cells. */
function withNames(row: unknown[], ids: string[], nodes: Map<string, GraphNode>): unknown[] {
  const ahead = [...ids];
  function named(cell: unknown): unknown {
    if (Array.isArray(cell)) return cell.map(named);
    if (typeof cell !== "string" || !ahead[0]?.endsWith(`:${cell}`)) return cell;
    const node = nodes.get(ahead.shift()!);
    return node ? titleOf(node) : cell;
  }
  return row.map(named);
}
