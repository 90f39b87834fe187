import { useCallback } from "react";
import { useSchema } from "../api/schema";
import "./colours.css";

// Mid-toned, so that each reads on both themes; neighbours in the list differ most.
const PALETTE = [
  "#3b82f6",
  "#f59e0b",
  "#10b981",
  "#ec4899",
  "#8b5cf6",
  "#ef4444",
  "#06b6d4",
  "#84cc16",
  "#f97316",
  "#6366f1",
  "#b08968",
  "#d946ef",
  "#14b8a6",
  "#ca8a04",
  "#fb7185",
  "#0284c7",
  "#4d9a52",
  "#a78bfa",
];
const UNKNOWN = "#8a8f98";

export function useColours(): (label: string) => string {
  const labels = useSchema().data?.labels;
  return useCallback(
    (label) => PALETTE[Object.keys(labels ?? {}).indexOf(label) % PALETTE.length] ?? UNKNOWN,
    [labels],
  );
}

export function LabelDot({ label }: { label: string }) {
  return <span className="label-dot" style={{ background: useColours()(label) }} aria-hidden />;
}
