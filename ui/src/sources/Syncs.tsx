import type { Schemas } from "../api/client";
import { Table } from "../design/Table";
import { Ago } from "../design/time";
import { figure } from "../design/wording";

const COUNTS = ["created", "updated", "deleted", "failed"] as const;
const TRIGGERS: Record<string, string> = {
  start: "At start-up",
  request: "On request",
  schedule: "On schedule",
  live: "For a question",
};

export function Syncs({ syncs }: { syncs: Schemas["PastSync"][] }) {
  return (
    <section aria-label="Latest syncs">
      <h2>Latest syncs</h2>
      {syncs.length ? (
        <Table>
          <thead>
            <tr>
              <th>When</th>
              <th>Why</th>
              <th className="number">Took</th>
              {COUNTS.map((name) => (
                <th key={name} className="number">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {syncs.map((sync) => (
              <tr key={sync.started}>
                <td>
                  <Ago time={sync.finished} />
                </td>
                <td>
                  {TRIGGERS[sync.trigger] ?? sync.trigger}
                  {sync.failed > 0 && (
                    <details className="source-error small">
                      <summary>Errors</summary>
                      {Object.values(sync.failures)
                        .flat()
                        .map((failure, at) => (
                          <p key={at}>{failure}</p>
                        ))}
                    </details>
                  )}
                </td>
                <td className="number">
                  {((Date.parse(sync.finished) - Date.parse(sync.started)) / 1000).toFixed(1)} s
                </td>
                {COUNTS.map((name) => (
                  <td key={name} className={sync[name] ? "number" : "number muted"}>
                    {figure(sync[name])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      ) : (
        <p className="muted">No sync is on record.</p>
      )}
    </section>
  );
}
