import { useMutation, useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { api, body, queries, type Schemas } from "../api/client";
import { Button } from "../design/Button";
import { Failure, Pending } from "../design/states";
import { Ago } from "../design/time";
import { counted, figure } from "../design/wording";
import { Scores } from "./Scores";

const POLL_MS = 500;

export function GoldenSet() {
  const golden = useQuery({
    queryKey: ["eval"],
    queryFn: () => body(api.GET("/eval")),
    refetchInterval: ({ state }) => state.data?.running === true && POLL_MS,
  });
  const start = useMutation({
    mutationFn: () => body(api.POST("/eval")),
    onSuccess: (state) => queries.setQueryData(["eval"], state),
  });

  return (
    <section aria-label="Golden set">
      <Pending query={golden}>
        {(state) => (
          <>
            <div className="row">
              <div>
                <h2>Golden set</h2>
                <p className="muted">{described(state)}</p>
              </div>
              {state.questions > 0 && (
                <Button
                  kind="primary"
                  className="pushed"
                  icon={Play}
                  disabled={state.running || start.isPending}
                  onClick={() => start.mutate()}
                >
                  {state.running ? "Running" : "Run"}
                </Button>
              )}
            </div>
            {start.error && <Failure error={start.error} />}
            {state.error && <Failure error={new Error(state.error)} />}
            {state.running && (
              <div className="row">
                <progress aria-label="Questions asked" max={state.questions} value={state.asked || undefined} />
                <span className="muted small">
                  {state.asked ? `${figure(state.asked)} of ${figure(state.questions)}` : "Preparing"}
                </span>
              </div>
            )}
            {state.report && state.finished && (
              <>
                <p className="muted small" role="status">
                  Finished <Ago time={state.finished} />
                </p>
                <Scores report={state.report} />
              </>
            )}
          </>
        )}
      </Pending>
    </section>
  );
}

function described({ questions, expired, pinned_day }: Schemas["GoldenState"]): string {
  const leftOut = expired ? ` ${counted(expired, "question")} past the “until” date, and left out.` : "";
  if (!questions) return `Put questions with known answers in golden.jsonl, in the company folder.${leftOut}`;
  const data = pinned_day ? `the demo’s data as of ${pinned_day}` : "today’s data";
  return `${counted(questions, "question")} with known answers, asked of ${data}.${leftOut}`;
}
