/** Reading the tables in an answer's Markdown. */

import { titleOf } from "../graph/wording";
import type { Answer } from "./chats";

/** Counted from a table's heading, past its rule. */
const FIRST_ROW = 2;
const FIGURE = /^-?\d[\d.,]*( ?[^\d\s]+)?$/;

export const unescaped = (markdown: string) => markdown.replace(/\\(.)/g, "$1");

const cellsOf = (line: string) => line.slice(2, -2).split(" | ").map(unescaped);

/** For each line of the text, the ids of its nodes: none unless it is a table's row. */
export function nodesByLine(lines: string[], { table, evidence }: Answer): string[][] {
  const columns = table?.columns.join().toLowerCase();
  const heading = lines.findIndex((line) => cellsOf(line).join().toLowerCase() === columns);
  const named = new Map(evidence?.nodes.map((node) => [titleOf(node), node.id]));
  return lines.map((line, number) => {
    if (!line.startsWith("| ")) return [];
    const stated = heading < 0 ? undefined : table?.nodes[number - heading - FIRST_ROW];
    // A template words its own tables, so their rows are known only by the names in them.
    return stated ?? cellsOf(line).flatMap((cell) => named.get(cell) ?? []);
  });
}

/** If the block is a table, its columns that are mostly figures are set to the right. */
export function aligned(block: string): string {
  const [heading, rule, ...lines] = block.split("\n");
  if (!rule?.startsWith("| --- |")) return block;
  const rows = lines.map(cellsOf);
  const isFigures = (column: number) => rows.filter((row) => FIGURE.test(row[column] ?? "")).length > rows.length / 2;
  const rules = cellsOf(rule).map((_, column) => (isFigures(column) ? "--:" : "---"));
  return [heading, `| ${rules.join(" | ")} |`, ...lines].join("\n");
}
