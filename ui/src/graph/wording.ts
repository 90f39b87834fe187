import type { Schemas } from "../api/client";
import { useSchema } from "../api/schema";
import { capitalised, figure, spaced } from "../design/wording";
import type { GraphNode } from "./store";

/** As answers name a node. */
export const titleOf = ({ name, key }: { name: string; key: string }) => (name === key ? key : `${name} (${key})`);

/** What the company calls a label. */
export function useNouns(): (label: string, number?: "singular" | "plural") => string {
  const labels = useSchema().data?.labels;
  return (label, number = "singular") => capitalised(labels?.[label]?.[number] ?? label);
}

export function wordedValue(node: GraphNode, name: string, declared: Schemas["Property"] | undefined): string {
  const value = node.properties[name];
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.join(", ") || "None";
  if (typeof value !== "number") return declared?.type === "category" ? spaced(String(value)) : String(value);
  const unit = declared?.unit_in ? node.properties[declared.unit_in] : declared?.unit;
  const amount = figure(value, declared?.type === "money" ? 2 : 0);
  return typeof unit === "string" ? `${amount}${unit === "%" ? "" : " "}${unit}` : amount;
}
