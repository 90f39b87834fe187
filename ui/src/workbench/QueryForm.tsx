import { Bookmark, Play } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { Button } from "../design/Button";
import { figure } from "../design/wording";
import { edit, remember, useDesk } from "./draft";
import { Editor } from "./Editor";
import { MOST_ROWS, USUAL_ROWS } from "./requests";
import { SaveForm } from "./SaveForm";

export function QueryForm() {
  const { draft, saved } = useDesk();
  const [limit, setLimit] = useState(USUAL_ROWS);
  const [saving, setSaving] = useState(false);
  const blank = !draft.cypher.trim();

  function run() {
    if (blank) return;
    remember(draft);
    useDesk.setState({ run: { id: Date.now(), ...draft, limit } });
  }

  function runOnShortcut(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run();
  }

  return (
    <section className="card query" aria-label="Query" onKeyDown={runOnShortcut}>
      <div className="query-fields">
        <Editor text={draft.cypher} onChange={(cypher) => edit({ cypher })} />
        <label>
          <span className="eyebrow">Parameters</span>
          <textarea
            aria-label="Parameters"
            value={draft.parameters}
            onChange={(event) => edit({ parameters: event.target.value })}
            placeholder='{"name": "value"}'
            spellCheck={false}
            autoCapitalize="off"
          />
        </label>
      </div>
      <div className="row wrapping query-bar">
        <Button kind="primary" icon={Play} disabled={blank} onClick={run} aria-keyshortcuts="Control+Enter">
          Run
        </Button>
        <Button icon={Bookmark} disabled={blank} aria-expanded={saving} onClick={() => setSaving(!saving)}>
          Save
        </Button>
        <span className="muted small clipped query-note">{saved?.name ?? "Ctrl+Enter runs. Queries only read."}</span>
        <select
          className="field pushed"
          aria-label="Most rows"
          value={limit}
          onChange={(event) => setLimit(Number(event.target.value))}
        >
          {[USUAL_ROWS, 10_000, MOST_ROWS].map((rows) => (
            <option key={rows} value={rows}>
              {figure(rows)} rows
            </option>
          ))}
        </select>
      </div>
      {saving && <SaveForm key={saved?.name} onDone={() => setSaving(false)} />}
    </section>
  );
}
