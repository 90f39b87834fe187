import { useQuery } from "@tanstack/react-query";
import { Waypoints } from "lucide-react";
import { type KeyboardEvent, lazy, Suspense, useEffect } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { useRoute, useSearch } from "wouter";
import { useSchema } from "../api/schema";
import { Empty, Failure, Loading } from "../design/states";
import { endPath, startPath } from "./actions";
import { Inspector } from "./Inspector";
import { Legend } from "./Legend";
import { followLink } from "./links";
import { NodeList } from "./NodeList";
import { summaryQuery } from "./requests";
import { Status } from "./Status";
import { beginWith, useGraph } from "./store";
import { Toolbar } from "./Toolbar";
import { useListed } from "./view";
import "./GraphPane.css";

const Scene = lazy(async () => ({ default: (await import("./scene/Scene")).Scene }));

export function GraphPane() {
  const schema = useSchema();
  const summary = useQuery({ ...summaryQuery, staleTime: Infinity, gcTime: Infinity });
  const listed = useListed();
  const bare = useGraph((state) => state.nodes.size === 0);
  const selected = useGraph((state) => state.nodes.get(state.selected ?? ""));
  const pathStart = useGraph((state) => state.pathStart);
  const [alone] = useRoute("/graph");
  const search = useSearch();
  const failed = [schema, summary].find((query) => query.error && !query.data);

  useEffect(() => {
    if (summary.data) beginWith(summary.data);
  }, [summary.data]);

  useEffect(() => {
    if (alone && search) void followLink(search);
  }, [alone, search]);

  useEffect(() => {
    if (pathStart && selected && selected.id !== pathStart) void endPath(pathStart, selected.id);
  }, [pathStart, selected]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape" && !event.defaultPrevented) startPath(undefined);
  }

  return (
    <div className="graph-frame">
      <div className="graph-pane" onKeyDown={onKeyDown}>
        <Toolbar listed={listed} />
        <div className="graph-stage">
          <Status counts={summary.data?.counts} />
          {listed ? (
            <NodeList />
          ) : (
            <ErrorBoundary fallback={<NodeList />}>
              <Suspense>
                <div className="graph-canvas">
                  <Scene />
                </div>
              </Suspense>
            </ErrorBoundary>
          )}
          {(bare || failed) && (
            <div className="graph-cover">
              {failed?.error ? (
                <Failure error={failed.error} retry={() => void failed.refetch()} />
              ) : summary.data ? (
                <Empty icon={Waypoints} title="The graph is empty">
                  No source has given a record yet.
                </Empty>
              ) : (
                <Loading>Loading the graph</Loading>
              )}
            </div>
          )}
        </div>
        <Legend counts={summary.data?.counts} />
        {selected && !pathStart && <Inspector key={selected.id} held={selected} />}
      </div>
    </div>
  );
}
