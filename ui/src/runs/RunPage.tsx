import { useQuery } from "@tanstack/react-query";
import { Check, ChevronLeft, X } from "lucide-react";
import { Link } from "wouter";
import { api, body, type Schemas } from "../api/client";
import { Markdown } from "../design/Markdown";
import { Failure, Loading, Pending } from "../design/states";
import { Ago } from "../design/time";
import { figure, spaced } from "../design/wording";
import { Marks } from "./Marks";
import { Waterfall } from "./Waterfall";
import { cost, duration } from "./wording";

type Run = Schemas["RunReport"];

const POLL_MS = 1000;

export function RunPage({ runId }: { runId: string }) {
  const query = useQuery({
    queryKey: ["runs", runId],
    queryFn: () => body(api.GET("/runs/{id}", { params: { path: { id: runId } } })),
    refetchInterval: ({ state }) => state.data?.state === "running" && POLL_MS,
  });
  return (
    <>
      <Link href="/runs" className="row small back">
        <ChevronLeft aria-hidden /> All runs
      </Link>
      <Pending query={query}>
        {(run) => (
          <>
            <header>
              <h1>{run.question.trim() || "(no question)"}</h1>
              <Marks run={run} />
              <p className="muted small">
                <Ago time={run.started} />
                {run.channel && ` by ${run.channel}`}
                {run.tenant && ` for ${run.tenant}`} · run <code>{run.run_id}</code> · trace <code>{run.trace_id}</code>
              </p>
            </header>
            {run.state === "running" && <Loading>Running</Loading>}
            {run.state === "failed" && (
              <Failure error={new Error("The server stopped before it finished. Post it again.")} />
            )}
            {run.state === "finished" && <Finished run={run} />}
          </>
        )}
      </Pending>
    </>
  );
}

function Finished({ run }: { run: Run }) {
  const figures = {
    Intent: run.intent,
    Planner: run.planner ?? "none",
    Took: duration(run.duration_ms ?? 0),
    Tokens: run.tokens === null ? "unknown" : figure(run.tokens),
    Cost: cost(run.cost),
  };
  return (
    <>
      <dl className="run-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="card">
            <dt className="eyebrow">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {run.steps.length > 0 && (
        <section aria-label="Steps">
          <h2>Steps</h2>
          <Waterfall run={run} />
        </section>
      )}
      {run.evaluation && <Checks checks={run.evaluation.checks} />}
      <section aria-label="Answer">
        <h2>Answer</h2>
        {run.reading && <p className="muted small">Read as: {run.reading}</p>}
        {run.format === "html" ? <p className="muted">A deck.</p> : <Markdown>{run.answer ?? ""}</Markdown>}
        {run.answer_truncated && <p className="muted small">Only the beginning of this answer was kept.</p>}
        {run.sources.length > 0 && <p className="muted small">From {run.sources.join(", ")}</p>}
      </section>
    </>
  );
}

function Checks({ checks }: { checks: Schemas["CheckResult"][] }) {
  return (
    <section aria-label="Checks">
      <h2>
        Checks: {checks.filter(({ passed }) => passed).length} of {checks.length} passed
      </h2>
      <ul className="row wrapping run-checks">
        {checks.map(({ name, passed, fault }) => (
          <li key={name} className={passed ? "chip good" : "chip bad"}>
            {passed ? <Check role="img" aria-label="Passed" /> : <X role="img" aria-label="Failed" />}
            {spaced(name)}
            {fault && `: ${fault}`}
          </li>
        ))}
      </ul>
    </section>
  );
}
