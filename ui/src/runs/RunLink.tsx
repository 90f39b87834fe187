import { Activity } from "lucide-react";
import { Link } from "wouter";
import type { Schemas } from "../api/client";
import { useMay } from "../api/session";
import { duration } from "./wording";

/** An unchecked run is from before runs were stored, so it has no page. */
export function RunLink({ run }: { run?: Schemas["RunRecord"] | null }) {
  if (!useMay("asker") || !run || run.evaluation.verdict === "unchecked") return null;
  return (
    <Link href={`/runs/${run.run_id}`} className="button quiet" title="How this answer was made">
      <Activity aria-hidden />
      Run{" "}
      <span className="count">{run.evaluation.verdict === "fail" ? "a check failed" : duration(run.duration_ms)}</span>
    </Link>
  );
}
