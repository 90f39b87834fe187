import { useSearchParams } from "wouter";
import { spaced } from "../design/wording";

const CHOICES = {
  status: [
    "answered",
    "not_found",
    "not_available",
    "ambiguous",
    "not_understood",
    "refused",
    "invalid",
    "unavailable",
  ],
  intent: ["analysis", "support", "escalation", "general"],
  planner: ["local", "model", "cache"],
  verdict: ["pass", "fail"],
  flag: ["pii_detected", "high_priority"],
};

/** They live in the address, so that a list can be linked to and gone back to. */
export function Filters({ queues }: { queues: string[] }) {
  const [wanted, setWanted] = useSearchParams();
  const choose = (name: string, value: string) => {
    const next = new URLSearchParams(wanted);
    if (value) next.set(name, value);
    else next.delete(name);
    setWanted(next, { replace: true });
  };
  return (
    <div className="row wrapping run-filters" role="search">
      <input
        className="field"
        type="search"
        aria-label="Search the questions"
        placeholder="Search the questions"
        maxLength={200}
        value={wanted.get("text") ?? ""}
        onChange={({ target }) => choose("text", target.value)}
      />
      {Object.entries({ ...CHOICES, queue: ["human-review", ...queues] }).map(([name, values]) => (
        <select
          key={name}
          className="field"
          aria-label={name}
          value={wanted.get(name) ?? ""}
          onChange={({ target }) => choose(name, target.value)}
        >
          <option value="">Any {name}</option>
          {[...new Set([...values, ...wanted.getAll(name)])].map((value) => (
            <option key={value} value={value}>
              {spaced(value)}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}
