import type { Schemas } from "../api/client";
import { spaced } from "../design/wording";

type Marked = Pick<Schemas["RunSummary"], "state" | "status" | "queue" | "policy_flags">;

/** How a run ended, who has it now, and what it was flagged for. */
export function Marks({ run: { state, status, queue, policy_flags } }: { run: Marked }) {
  const tone = state === "failed" || status === "unavailable" ? "bad" : status === "answered" ? "good" : "";
  return (
    <div className="row wrapping run-marks">
      <span className={`chip ${tone}`}>{spaced(status ?? state)}</span>
      {queue && <span className={queue === "human-review" ? "chip warn" : "chip"}>queue: {queue}</span>}
      {policy_flags.map((flag) => (
        <span key={flag} className="chip warn">
          {spaced(flag)}
        </span>
      ))}
    </div>
  );
}
