import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Code, Play, X } from "lucide-react";
import { useRef, useState } from "react";
import type { Schemas } from "../api/client";
import { Button, IconButton } from "../design/Button";
import { searchQuery } from "../graph/requests";
import { titleOf } from "../graph/wording";
import { draftOf, load, useDesk } from "./draft";
import { USUAL_ROWS } from "./requests";

const SUGGESTED = 5;
const SEPARATOR = /[,;\t]/;

export function TemplateForm({ template }: { template: Schemas["Listed"] }) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const fields = Object.entries(template.parameters);
  const parameters = Object.fromEntries(fields.map(([name, type]) => [name, valueOf(typed[name] ?? "", type)]));

  function run() {
    const sent = { template: template.name, parameters: JSON.stringify(parameters), limit: USUAL_ROWS };
    useDesk.setState({ run: { id: Date.now(), ...sent } });
  }

  return (
    <form
      className="card query"
      aria-label={`Template ${template.name}`}
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      <div className="template-fields">
        <div>
          <div className="row">
            <h2>{template.name}</h2>
            <IconButton
              className="pushed"
              icon={X}
              label="Back to the editor"
              onClick={() => useDesk.setState({ template: undefined, run: undefined })}
            />
          </div>
          <p className="muted">{template.purpose}</p>
        </div>
        {fields.map(([name, type]) => {
          const value = typed[name] ?? "";
          const change = (text: string) => setTyped({ ...typed, [name]: text });
          return type === "list" ? (
            <Keys key={name} label={template.subject} value={value} onChange={change} />
          ) : (
            <label key={name}>
              {name}
              {type === "boolean" ? (
                <select className="field" required value={value} onChange={(event) => change(event.target.value)}>
                  <option value="" />
                  <option value="true">yes</option>
                  <option value="false">no</option>
                </select>
              ) : (
                <input
                  className="field"
                  type={type}
                  step="any"
                  required
                  value={value}
                  onChange={(event) => change(event.target.value)}
                />
              )}
            </label>
          );
        })}
      </div>
      <div className="row query-bar">
        <Button type="submit" kind="primary" icon={Play}>
          Run
        </Button>
        <Button icon={Code} onClick={() => load(draftOf(editable(template), parameters))}>
          Edit as Cypher
        </Button>
      </div>
    </form>
  );
}

function valueOf(text: string, type: string): unknown {
  if (type === "list") return keysIn(text);
  if (type === "text") return text;
  if (!text) return null;
  if (type === "boolean") return text === "true";
  return type === "number" ? Number(text) : text;
}

const keysIn = (text: string) => text.split(SEPARATOR).flatMap((key) => key.trim() || []);

/** The editor's parameters are JSON, in which a date is text. */
function editable({ cypher, parameters }: Schemas["Listed"]): string {
  return cypher.replace(/\$(\w+)/g, (use, name: string) => (parameters[name] === "date" ? `date(${use})` : use));
}

/** Keys with commas between them. What is typed last is also looked up by name. */
function Keys({ label, value, onChange }: { label: string; value: string; onChange: (text: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const last = value.split(SEPARATOR).at(-1)!;
  const q = last.trim().slice(0, 200);
  const found = useQuery({
    ...searchQuery(q, SUGGESTED, label),
    enabled: q !== "",
    placeholderData: keepPreviousData,
  });

  function choose(key: string) {
    onChange([...keysIn(value.slice(0, -last.length)), key, ""].join(", "));
    input.current?.focus();
  }

  return (
    <>
      <label>
        {label} keys
        <input
          ref={input}
          className="field"
          placeholder="Type a key or a name; put commas between several"
          required
          value={value}
          onChange={(event) => onChange(event.target.value)}
          onPaste={(event) => {
            // A field would join the lines of a spreadsheet's column with spaces.
            const lines = event.clipboardData.getData("text").trim().split(/\r?\n/);
            if (lines.length === 1) return;
            event.preventDefault();
            onChange([...keysIn(value), ...lines].join(", "));
          }}
        />
      </label>
      {q && (
        <div className="row wrapping" role="group" aria-label="Matches">
          {found.data?.nodes.map(({ key, name }) => (
            <button key={key} type="button" className="chip" onClick={() => choose(key)}>
              {titleOf({ name, key })}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
