import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import type { Schemas } from "../api/client";
import { Pending, RefetchFailure } from "../design/states";
import { Ago } from "../design/time";
import { Coach, coachPath } from "./Coach";
import { Downloads } from "./Downloads";
import { InsightCard } from "./InsightCard";
import { Cautions } from "./Leads";
import { boardQuery } from "./requests";
import "./Insights.css";

export function Insights({ person }: { person?: string }) {
  const board = useQuery(boardQuery);
  return (
    <div className="page insights">
      <RefetchFailure query={board} />
      <Pending query={board}>
        {(board) => (
          <>
            <Heading board={board} person={person} />
            {person ? <Coach person={person} people={board.people} /> : <Cards {...board} />}
            <p className="muted small">Sources: {board.sources.join(", ")}.</p>
          </>
        )}
      </Pending>
    </div>
  );
}

function Heading({ board, person }: { board: Schemas["Board"]; person?: string }) {
  const [first] = board.people;
  return (
    <header>
      <div>
        <h1>Insights</h1>
        <p className="muted">
          For {board.today}
          {board.as_of && (
            <>
              , from data checked <Ago time={board.as_of} />
            </>
          )}
          .
        </p>
      </div>
      {first && (
        <nav aria-label="Insights">
          <Link href="/insights" aria-current={person ? undefined : "page"}>
            Company
          </Link>
          <Link href={coachPath(person ?? first)} aria-current={person ? "page" : undefined}>
            {board.coach}
          </Link>
        </nav>
      )}
    </header>
  );
}

function Cards({ lead, warnings, cards }: Schemas["Board"]) {
  return (
    <>
      <div className="insights-bar">
        <p className="insights-lead">{lead}</p>
        <Downloads />
      </div>
      <Cautions texts={warnings} />
      <div className="insight-grid">
        {cards.map((card) => (
          <InsightCard key={card.name} card={card} />
        ))}
      </div>
    </>
  );
}
