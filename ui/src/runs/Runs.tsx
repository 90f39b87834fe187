import { RunList } from "./RunList";
import { RunPage } from "./RunPage";
import "./Runs.css";

export function Runs({ runId }: { runId?: string }) {
  return <div className="page runs">{runId ? <RunPage runId={runId} /> : <RunList />}</div>;
}
