import { LoaderCircle, X } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { counted, figure } from "../design/wording";
import { startPath } from "./actions";
import { dismiss, useNotice } from "./notice";
import { isVisible, light, showAll, undoHide, useGraph } from "./store";

/** Says how much of the company is in view, and what is lit, hidden or awaited. */
export function Status({ counts }: { counts: Record<string, number> | undefined }) {
  const { nodes, lit, pathStart, ...filters } = useGraph(
    useShallow(({ nodes, lit, pathStart, hidden, hiddenLabels }) => ({ nodes, lit, pathStart, hidden, hiddenLabels })),
  );
  const notice = useNotice();
  const unseen = [...nodes.values()].filter((node) => !isVisible(node, filters));
  const litUnseen = unseen.filter((node) => lit?.nodes.has(node.id)).length;
  const total = Object.values(counts ?? {}).reduce((sum, count) => sum + count, 0);
  return (
    <div className="graph-status" role="status">
      {total > 0 && (
        <span className="graph-extent muted small">
          {figure(nodes.size - unseen.length)} of {counted(Math.max(total, nodes.size), "node")}
        </span>
      )}
      {lit && (
        <Closable
          tone={lit.truncated || litUnseen ? "warn" : "lit"}
          label="Clear the highlight"
          close={() => light(undefined)}
        >
          {lit.title}: {counted(lit.nodes.size, "node")}
          {litUnseen > 0 && `, ${figure(litUnseen)} hidden`}
          {lit.truncated && "; there are more than are shown"}
        </Closable>
      )}
      {unseen.length > 0 && (
        <span className="chip">
          {figure(unseen.length)} hidden
          {filters.hidden.size > 0 && (
            <button type="button" onClick={undoHide}>
              Undo
            </button>
          )}
          <button type="button" onClick={showAll}>
            Show all
          </button>
        </span>
      )}
      {pathStart && (
        <Closable tone="lit" label="Cancel the path" close={() => startPath(undefined)}>
          Path from {nodes.get(pathStart)?.name}: choose or search for the other end
        </Closable>
      )}
      {notice.text && (
        <Closable tone={notice.failed ? "bad" : ""} label="Dismiss" close={dismiss}>
          {notice.text}
        </Closable>
      )}
      {notice.running > 0 && <LoaderCircle className="spinning muted" role="img" aria-label="Loading" />}
    </div>
  );
}

function Closable({
  tone,
  label,
  close,
  children,
}: {
  tone: string;
  label: string;
  close: () => void;
  children: ReactNode;
}) {
  return (
    <span className={`chip ${tone}`}>
      <span>{children}</span>
      <button type="button" aria-label={label} title={label} onClick={close}>
        <X aria-hidden />
      </button>
    </span>
  );
}
