import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, Lightbulb, SearchX, Table2, Waypoints } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../design/Button";
import { Empty, Failure, Pending } from "../design/states";
import { counted } from "../design/wording";
import { GraphPane } from "../graph/GraphPane";
import { light, type Subgraph } from "../graph/store";
import type { Run } from "./draft";
import { exportResult, type Format, FORMATS, resultOf } from "./requests";
import { ResultTable } from "./ResultTable";

export function Results({ run }: { run: Run }) {
  const query = useQuery({
    queryKey: ["run", run],
    queryFn: ({ signal }) => resultOf(run, signal),
    staleTime: Infinity,
    structuralSharing: false,
  });
  const file = useMutation({ mutationFn: (format: Format) => exportResult(run, format) });
  const [asGraph, setAsGraph] = useState(false);

  return (
    <Pending query={query}>
      {(result) => {
        const { rows, evidence } = result;
        const drawable = evidence.nodes.length > 0;
        const notes = [...result.hints];
        if (asGraph && evidence.truncated) notes.push("The graph holds only part of the result.");
        if (file.data?.truncated) notes.push("The file holds only part of the result. Narrow the query.");
        return (
          <>
            <div className="row wrapping results-bar">
              <Button kind="quiet" icon={Table2} aria-pressed={!asGraph} onClick={() => setAsGraph(false)}>
                Table
              </Button>
              <Button
                kind="quiet"
                icon={Waypoints}
                aria-pressed={asGraph}
                disabled={!drawable}
                title={drawable ? undefined : "Return nodes or paths to see a graph"}
                onClick={() => setAsGraph(true)}
              >
                Graph
              </Button>
              <span className="row muted small" role="status">
                {asGraph ? counted(evidence.nodes.length, "node") : counted(rows.length, "row")} in {result.took} ms
                {result.truncated && <span className="chip warn">There are more</span>}
              </span>
              <div className="row pushed" role="group" aria-label="Export">
                {(Object.keys(FORMATS) as Format[]).map((format) => (
                  <Button
                    key={format}
                    kind="quiet"
                    icon={Download}
                    disabled={file.isPending || (format === "graphml" && !drawable)}
                    onClick={() => file.mutate(format)}
                  >
                    {FORMATS[format]}
                  </Button>
                ))}
              </div>
            </div>
            {file.error && <Failure error={file.error} />}
            {notes.map((note) => (
              <p key={note} className="row hint" role="note">
                <Lightbulb aria-hidden />
                {note}
              </p>
            ))}
            {asGraph ? (
              <ResultGraph subgraph={evidence} />
            ) : (
              <>
                {result.plan && (
                  <pre className="plan" tabIndex={0}>
                    {result.plan}
                  </pre>
                )}
                {rows.length > 0 ? (
                  <ResultTable result={result} />
                ) : (
                  !result.plan && <Empty icon={SearchX} title="No rows match" />
                )}
              </>
            )}
          </>
        );
      }}
    </Pending>
  );
}

function ResultGraph({ subgraph }: { subgraph: Subgraph }) {
  useEffect(() => {
    light(subgraph, "Result");
    return () => light(undefined);
  }, [subgraph]);
  return (
    <div className="result-graph">
      <GraphPane />
    </div>
  );
}
