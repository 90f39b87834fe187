import { useQuery } from "@tanstack/react-query";
import type { Schemas } from "../api/client";
import { Pending, RefetchFailure } from "../design/states";
import { navigate } from "../shell/address";
import { Bars } from "./Bars";
import { Downloads } from "./Downloads";
import { Cautions, Leads } from "./Leads";
import { coachingQuery } from "./requests";

export const coachPath = (person: string) => `/insights/${encodeURIComponent(person)}`;

export function Coach({ person, people }: { person: string; people: string[] }) {
  const coaching = useQuery(coachingQuery(person));
  return (
    <>
      <div className="insights-bar">
        <select
          className="field"
          aria-label="Person"
          value={person}
          onChange={(event) => navigate(coachPath(event.target.value))}
        >
          {[...new Set([...people, person])].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <Downloads person={person} />
      </div>
      <RefetchFailure query={coaching} />
      <Pending query={coaching}>
        {({ lead, warnings, gaps, actions, standings, definition, person }) => (
          <>
            <Cautions texts={[...warnings, ...gaps]} />
            {!actions.length && <p className="insights-lead">{lead}</p>}
            <ol className="actions" aria-label="Actions">
              {actions.map((action, place) => (
                <li key={place} className="card insight">
                  <span className="action-place" aria-hidden>
                    {place + 1}
                  </span>
                  <h2>{action.title}</h2>
                  <p>{action.reason}</p>
                  <Leads {...action} />
                </li>
              ))}
            </ol>
            <p className="muted small">{definition}</p>
            <h2>Compared with peers</h2>
            <div className="insight-grid">
              {standings.map((standing) => (
                <Standing key={standing.name} person={person} {...standing} />
              ))}
            </div>
          </>
        )}
      </Pending>
    </>
  );
}

function Standing({ person, name, own, median, rank, among, bars }: Schemas["Standing"] & { person: string }) {
  return (
    <article className="card insight" aria-label={name}>
      <header>
        <h3>{name}</h3>
        {rank !== null && <span className="chip">{`Rank ${rank} of ${among}`}</span>}
      </header>
      <p className="insight-figure">
        {own.text} <small className="muted">{`${median.name}: ${median.text}`}</small>
      </p>
      <Bars bars={bars} label={name} marked={person} />
    </article>
  );
}
