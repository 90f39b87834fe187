import { useQuery } from "@tanstack/react-query";
import { SquareTerminal } from "lucide-react";
import { useSchema } from "../api/schema";
import { Empty, Pending } from "../design/states";
import { draftOf, load, useDesk } from "./draft";
import { Library } from "./Library";
import { QueryForm } from "./QueryForm";
import { templates } from "./requests";
import { Results } from "./Results";
import { TemplateForm } from "./TemplateForm";
import "./Workbench.css";

export function Workbench() {
  const run = useDesk((desk) => desk.run);
  const chosen = useDesk((desk) => desk.template);
  const blank = useDesk((desk) => !desk.draft.cypher.trim());
  const template = useQuery(templates).data?.find(({ name }) => name === chosen);
  return (
    <div className="workbench">
      <h1 className="unseen">Workbench</h1>
      <Library />
      <div className="workbench-desk">
        {template ? <TemplateForm key={template.name} template={template} /> : <QueryForm />}
        <section className="card results" aria-label="Results">
          {run ? (
            <Results key={run.id} run={run} />
          ) : blank && !template ? (
            <Examples />
          ) : (
            <Empty icon={SquareTerminal} title="Run it to see the results" />
          )}
        </section>
      </div>
    </div>
  );
}

function Examples() {
  return (
    <Pending query={useSchema()}>
      {({ examples, notes }) => (
        <div className="starters">
          <h2 className="eyebrow">Start from an example</h2>
          <div>
            {examples.map(({ title, query, parameters }) => (
              <button key={title} type="button" onClick={() => load(draftOf(query, parameters))}>
                {title}
                <code className="muted clipped">{query}</code>
              </button>
            ))}
          </div>
          <h2 className="eyebrow">Good to know</h2>
          <ul className="muted">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      )}
    </Pending>
  );
}
