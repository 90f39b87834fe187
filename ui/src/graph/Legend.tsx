import { figure } from "../design/wording";
import { LabelDot } from "./colours";
import { useGroups } from "./groups";
import { toggleLabel, useGraph } from "./store";
import { useNouns } from "./wording";

/** The labels in the picture, each a filter. `counts` are those of the whole company. */
export function Legend({ counts }: { counts: Record<string, number> | undefined }) {
  const groups = useGroups(useGraph((state) => state.nodes));
  const hiddenLabels = useGraph((state) => state.hiddenLabels);
  const noun = useNouns();
  return (
    <div className="graph-legend" role="group" aria-label="Legend and filters">
      {groups.map(([label, { length }]) => {
        const shown = !hiddenLabels.has(label);
        const total = counts?.[label] ?? 0;
        return (
          <button
            key={label}
            type="button"
            aria-pressed={shown}
            title={shown ? "Hide these" : "Show these"}
            onClick={() => toggleLabel(label)}
          >
            <LabelDot label={label} />
            <span className="graph-legend-name">{noun(label, "plural")}</span>{" "}
            <span className="muted">
              {figure(length)}
              {total > length && `/${figure(total)}`}
            </span>
          </button>
        );
      })}
    </div>
  );
}
