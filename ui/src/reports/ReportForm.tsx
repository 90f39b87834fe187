import { useQueries } from "@tanstack/react-query";
import { type FormEvent, useDeferredValue, useId, useState } from "react";
import type { Schemas } from "../api/client";
import { askInChat } from "../chat/draft";
import { Button } from "../design/Button";
import { searchQuery } from "../graph/requests";

const FORMATS = ["PDF", "Word", "PowerPoint", "Excel", "HTML"];
const SUGGESTED = 8;

/** It only words a question, so that the report is a turn of a chat, with its evidence and follow-ups. */
export function ReportForm({ report }: { report: Schemas["ListedReport"] }) {
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const said = (name: string) => ((form.get(name) as string | null) ?? "").trim();
    const given = report.parameters.filter(({ name }) => said(`parameter-${name}`));
    const values = given.map(({ name, unit }) => `${said(`parameter-${name}`)} ${unit ?? ""}`.trim());
    const details = [said("subject"), ...values].filter(Boolean).join(", ");
    const phrase = report.phrase!.replace(/^./, (first) => first.toUpperCase());
    askInChat([phrase, details, said("format") && `as ${said("format")}`].filter(Boolean).join(" "));
  }
  return (
    <form className="card report" aria-label={report.title} onSubmit={submit}>
      <h2>{report.title}</h2>
      {report.purpose && <p className="muted">{report.purpose}</p>}
      {report.subjects.length > 0 && <Subject labels={report.subjects} />}
      {report.parameters.map(({ name, title, type, unit, required, default: usual }) => (
        <label key={name}>
          {unit ? `${title} (${unit})` : title}
          <input
            className="field"
            name={`parameter-${name}`}
            type={type === "number" || type === "date" ? type : "text"}
            step="any"
            required={required}
            placeholder={usual?.toString()}
          />
        </label>
      ))}
      <footer>
        <select className="field" name="format" aria-label="Format">
          <option value="">In the chat</option>
          {FORMATS.map((format) => (
            <option key={format}>{format}</option>
          ))}
        </select>
        <Button type="submit" kind="primary">
          Ask
        </Button>
      </footer>
    </form>
  );
}

function Subject({ labels }: { labels: string[] }) {
  const list = useId();
  const [text, setText] = useState("");
  const q = useDeferredValue(text.trim());
  const found = useQueries({
    queries: labels.map((label) => ({
      ...searchQuery(q, SUGGESTED, label),
      enabled: q.length > 1,
    })),
  }).flatMap(({ data }) => data?.nodes ?? []);
  return (
    <label>
      {new Intl.ListFormat("en", { type: "disjunction" }).format(labels)}
      <input
        className="field"
        name="subject"
        list={list}
        required
        maxLength={200}
        autoComplete="off"
        placeholder="Name or key"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <datalist id={list}>
        {found.map(({ id, key, name }) => (
          <option key={id} value={key} label={name} />
        ))}
      </datalist>
    </label>
  );
}
