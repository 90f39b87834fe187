import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { api, body, type Schemas } from "../api/client";
import { IconButton } from "../design/Button";
import { Pending } from "../design/states";
import { Table } from "../design/Table";
import { Ago } from "../design/time";
import { counted } from "../design/wording";
import { EntryLink } from "../wiki/EntryLink";

const PAGE = 15;
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const TONES = { created: "good", deleted: "bad" };

/** Read again whenever the graph's `revision` moves on. */
export function Changes({ revision }: { revision: number }) {
  const [pageEnds, setPageEnds] = useState<number[]>([]);
  const before = pageEnds.at(-1);
  const query = useQuery({
    queryKey: ["status", "changes", revision, before],
    queryFn: () => body(api.GET("/changes", { params: { query: { before, limit: PAGE + 1 } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <section aria-label="What changed">
      <h2>What changed</h2>
      <Pending query={query}>
        {({ changes, total, complete_since }) => (
          <>
            <div className="row muted">
              <p>
                {counted(total, "change")} on record.
                {complete_since && ` Any before ${MOMENT.format(new Date(complete_since))} may be missing.`}
              </p>
              {total > PAGE && (
                <>
                  <IconButton
                    className="pushed"
                    icon={ChevronLeft}
                    label="Newer changes"
                    disabled={before === undefined}
                    onClick={() => setPageEnds(pageEnds.slice(0, -1))}
                  />
                  <IconButton
                    icon={ChevronRight}
                    label="Older changes"
                    disabled={changes.length <= PAGE || query.isPlaceholderData}
                    onClick={() => setPageEnds([...pageEnds, changes[PAGE - 1]!.id])}
                  />
                </>
              )}
            </div>
            {changes.length > 0 && (
              <Table>
                <thead>
                  <tr>
                    <th>Record</th>
                    <th>Change</th>
                    <th>Source</th>
                    <th>Seen</th>
                  </tr>
                </thead>
                <tbody>
                  {changes.slice(0, PAGE).map((change) => (
                    <ChangeRow key={change.id} change={change} />
                  ))}
                </tbody>
              </Table>
            )}
          </>
        )}
      </Pending>
    </section>
  );
}

function ChangeRow({ change }: { change: Schemas["SeenChange"] }) {
  const { label, key, kind, fields } = change;
  const name = change.name ?? key;
  return (
    <tr>
      <td>
        {kind === "deleted" ? (
          `${name === key ? label : name} ${key}`
        ) : (
          <EntryLink entry={{ id: `${label}:${key}`, label, key, name }} />
        )}
      </td>
      <td>
        {kind === "updated" ? (
          Object.entries(fields).map(([field, [before, after]]) => (
            <p key={field}>
              <span className="muted">{field}</span> <del>{shown(before)}</del> → <ins>{shown(after)}</ins>
            </p>
          ))
        ) : (
          <span className={`chip ${TONES[kind]}`}>{kind}</span>
        )}
      </td>
      <td className="muted">{change.source}</td>
      <td>
        <Ago time={change.seen} />
      </td>
    </tr>
  );
}

function shown(value: unknown): string {
  if (value === null || value === undefined) return "unknown";
  if (Array.isArray(value)) return value.map(shown).join(", ") || "none";
  return typeof value === "string" ? value : JSON.stringify(value);
}
