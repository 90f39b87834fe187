import type { Schemas } from "../api/client";
import { duration } from "./wording";

type Part = Schemas["RunStep"] & Partial<Schemas["RunCall"]>;

/** Steps and calls on one time line. A call comes after the step that it was made in. */
export function Waterfall({ run }: { run: Schemas["RunReport"] }) {
  const parts: Part[] = [...run.steps, ...run.tool_calls].sort((one, other) => one.start_ms - other.start_ms);
  const share = (ms: number) => `${(100 * ms) / (run.duration_ms || 1)}%`;
  return (
    <ol className="card waterfall">
      {parts.map((part, place) => (
        <li key={place} className={`${part.kind ? "call" : "step"} ${part.ok === false ? "failed" : ""}`}>
          <span className="clipped" title={part.name}>
            {part.kind && <span className="muted">{part.kind} </span>}
            {part.name}
          </span>
          <span className="track" aria-hidden>
            <span style={{ marginLeft: share(part.start_ms), width: share(part.duration_ms) }} />
          </span>
          <span className="took">{duration(part.duration_ms)}</span>
          {(part.detail || part.ok === false) && <p className="small muted">{part.detail ?? "failed"}</p>}
          {part.arguments && (
            <details className="small muted">
              <summary>Arguments</summary>
              <pre>{JSON.stringify(part.arguments, null, 2)}</pre>
            </details>
          )}
        </li>
      ))}
    </ol>
  );
}
