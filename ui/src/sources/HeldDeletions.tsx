import { useState } from "react";
import type { Schemas } from "../api/client";
import { useMay } from "../api/session";
import { Button } from "../design/Button";
import { counted } from "../design/wording";

type Props = { sources: Schemas["SourceStatus"][]; busy: boolean; onConfirm: () => void };

export function HeldDeletions({ sources, busy, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  const isAdmin = useMay("admin");
  const held = sources.filter((source) => source.held_deletions > 0);
  if (!held.length) return null;
  return (
    <section className="held" aria-label="Held deletions">
      <h2>A mass deletion is held back</h2>
      <ul>
        {held.map(({ name, held_deletions }) => (
          <li key={name}>
            <strong>{name}</strong> no longer lists {counted(held_deletions, "row")}.
          </li>
        ))}
      </ul>
      <p>
        A source that suddenly lacks so many rows is more often broken than right, so they are kept, and answers still
        count them. If the source is at fault, mend it and refresh.
      </p>
      <div className="row wrapping" hidden={!isAdmin}>
        <Button disabled={busy} onClick={() => setAsking(!asking)}>
          {asking ? "Keep them" : "They are really gone"}
        </Button>
        {asking && (
          <>
            <Button
              disabled={busy}
              onClick={() => {
                setAsking(false);
                onConfirm();
              }}
            >
              Delete them
            </Button>
            This reads every source again, and deletes all that they no longer list.
          </>
        )}
      </div>
    </section>
  );
}
