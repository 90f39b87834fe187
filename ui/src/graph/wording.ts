import type { Schemas } from "../api/client";
import { useSchema } from "../api/schema";
import type { GraphNode } from "./store";

export const figure = (value: number, decimals = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: 6 });

export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export const spaced = (name: string) => name.replaceAll("_", " ").toLowerCase();

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** What the company calls a label. */
export function useNouns(): (label: string, number?: "singular" | "plural") => string {
  const labels = useSchema().data?.labels;
  return (label, number = "singular") => capitalised(labels?.[label]?.[number] ?? label);
}

export function wordedValue(node: GraphNode, name: string, declared: Schemas["Property"] | undefined): string {
  const value = node.properties[name];
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.join(", ") || "None";
  if (typeof value !== "number")
    return declared?.type === "category" ? String(value).replaceAll("_", " ") : String(value);
  const unit = declared?.unit_in ? node.properties[declared.unit_in] : declared?.unit;
  const amount = figure(value, declared?.type === "money" ? 2 : 0);
  return typeof unit === "string" ? `${amount}${unit === "%" ? "" : " "}${unit}` : amount;
}
