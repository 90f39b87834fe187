import { SearchX } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "../api/client";
import { Button } from "../design/Button";
import { Empty, Failure, Pending } from "../design/states";
import { figure } from "../design/wording";
import { useNouns } from "../graph/wording";
import { useContents } from "./contents";
import { EntryLink } from "./EntryLink";

const FIRST_ENTRIES = 6;
const MORE_ENTRIES = 100;

export function Index({ pageId }: { pageId: string | undefined }) {
  const [q, setQ] = useState("");
  return (
    <nav className="wiki-index" aria-label="Pages">
      <input
        className="field"
        type="search"
        aria-label="Search the wiki"
        placeholder="Search names and documents"
        maxLength={200}
        value={q}
        onChange={(event) => setQ(event.target.value)}
      />
      <div>
        <Pending query={useContents({ q, limit: FIRST_ENTRIES })}>
          {({ sections }) =>
            sections.length ? (
              sections.map((section) => <Section key={section.label + q} section={section} q={q} pageId={pageId} />)
            ) : (
              <Empty icon={SearchX} title="No page matches" />
            )
          }
        </Pending>
      </div>
    </nav>
  );
}

function Section({ section, q, pageId }: { section: Schemas["Section"]; q: string; pageId: string | undefined }) {
  const [limit, setLimit] = useState(0);
  const longer = useContents({ q, label: section.label, limit }, limit > 0);
  const noun = useNouns()(section.label, "plural");
  const { entries, total } = longer.data?.sections[0] ?? section;
  return (
    <section>
      <h2 className="row eyebrow">
        {noun}
        <span className="pushed">{figure(total)}</span>
      </h2>
      {entries.map((entry) => (
        <EntryLink key={entry.id} entry={entry} current={entry.id === pageId} />
      ))}
      {longer.error && <Failure error={longer.error} />}
      {entries.length < total && (
        <Button kind="quiet" aria-label={`Show more ${noun}`} onClick={() => setLimit(limit + MORE_ENTRIES)}>
          Show more
        </Button>
      )}
    </section>
  );
}
