import type { Schemas } from "../api/client";
import { Table } from "../design/Table";
import { Ago } from "../design/time";
import { counted, figure } from "../design/wording";

type Source = Schemas["SourceStatus"];

/** Those that need attention come first. */
export function SourceTable({ sources }: { sources: Source[] }) {
  const troubled = (source: Source) => Number(stateOf(source).tone !== "good");
  return (
    <Table aria-label="Sources">
      <thead>
        <tr>
          <th>Source</th>
          <th>State</th>
          <th>Read in full</th>
          <th className="number" title="For documents and derived facts, the records that they speak of">
            Records
          </th>
        </tr>
      </thead>
      <tbody>
        {sources
          .toSorted((one, other) => troubled(other) - troubled(one))
          .map((source) => (
            <SourceRow key={source.name} source={source} />
          ))}
      </tbody>
    </Table>
  );
}

function stateOf({ held_deletions, failing, rejected, checked }: Source): { tone: string; text: string } {
  if (held_deletions) return { tone: "warn", text: "Deletion held" };
  if (failing) return { tone: "bad", text: "Failing" };
  if (rejected) return { tone: "warn", text: `${figure(rejected)} rejected` };
  return checked ? { tone: "good", text: "Healthy" } : { tone: "warn", text: "Not read" };
}

function SourceRow({ source }: { source: Source }) {
  const { tone, text } = stateOf(source);
  return (
    <tr>
      <th scope="row">
        {source.name}
        {source.errors.map((error, at) => (
          <p key={at} className="source-error small">
            {error}
          </p>
        ))}
        {source.dangling > 0 && (
          <details className="muted small">
            <summary>{counted(source.dangling, "reference")} to missing records</summary>
            {source.dangling_examples.map((example) => (
              <p key={example}>{example}</p>
            ))}
          </details>
        )}
      </th>
      <td>
        <span className={`chip ${tone}`}>{text}</span>
      </td>
      <td>{source.checked ? <Ago time={source.checked} /> : "never"}</td>
      <td className="number">{figure(source.rows)}</td>
    </tr>
  );
}
