import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Activity } from "lucide-react";
import { Link, useSearchParams } from "wouter";
import { api, body, type Schemas } from "../api/client";
import { Button } from "../design/Button";
import { Empty, Failure, Loading } from "../design/states";
import { Table } from "../design/Table";
import { Ago } from "../design/time";
import { Filters } from "./Filters";
import { Marks } from "./Marks";
import { cost, duration } from "./wording";

const PAGE = 50;
const POLL_MS = 10_000;

export function RunList() {
  const wanted = Object.fromEntries(useSearchParams()[0]);
  const query = useInfiniteQuery({
    queryKey: ["runs", "list", wanted],
    queryFn: ({ pageParam: before }) =>
      body(api.GET("/runs", { params: { query: { ...wanted, before, limit: PAGE } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page[PAGE - 1]?.started,
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
  });
  const runs = query.data?.pages.flat();
  return (
    <>
      <header>
        <h1>Runs</h1>
        <p className="muted">How each answer was made, what it cost, and what the checks found.</p>
      </header>
      <Filters queues={runs?.flatMap(({ queue }) => queue ?? []) ?? []} />
      {query.error && <Failure error={query.error} retry={() => void query.refetch()} />}
      {query.isPending && <Loading />}
      {runs?.length === 0 && (
        <Empty icon={Activity} title={Object.keys(wanted).length ? "No run matches" : "No runs yet"}>
          Every question that is asked leaves one here.
        </Empty>
      )}
      {!!runs?.length && (
        <Table>
          <thead>
            <tr>
              <th>Question</th>
              <th>Outcome</th>
              <th className="wide-only">Planner</th>
              <th className="wide-only">Checks</th>
              <th className="number wide-only">Took</th>
              <th className="number wide-only">Cost</th>
              <th className="number wide-only">When</th>
            </tr>
          </thead>
          <tbody>
            {runs.map((run) => (
              <RunRow key={run.run_id} run={run} />
            ))}
          </tbody>
        </Table>
      )}
      {query.hasNextPage && (
        <Button disabled={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          Older runs
        </Button>
      )}
    </>
  );
}

function RunRow({ run }: { run: Schemas["RunSummary"] }) {
  return (
    <tr>
      <th scope="row">
        <Link href={`/runs/${run.run_id}`}>{run.question.trim() || "(no question)"}</Link>
      </th>
      <td>
        <Marks run={run} />
      </td>
      <td className="wide-only">{run.planner}</td>
      <td className="wide-only">{run.verdict === "fail" ? <span className="chip bad">fail</span> : run.verdict}</td>
      <td className="number wide-only">{run.duration_ms !== null && duration(run.duration_ms)}</td>
      <td className="number wide-only">{run.state === "finished" && cost(run.cost)}</td>
      <td className="number wide-only muted">
        <Ago time={run.started} />
      </td>
    </tr>
  );
}
