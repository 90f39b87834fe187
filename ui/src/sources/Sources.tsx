import { useMutation, useQuery } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { api, body, queries, type Schemas } from "../api/client";
import { useMay } from "../api/session";
import { Button } from "../design/Button";
import { Failure, Pending, RefetchFailure } from "../design/states";
import { counted } from "../design/wording";
import { Changes } from "./Changes";
import { HeldDeletions } from "./HeldDeletions";
import { SourceTable } from "./SourceTable";
import { Syncs } from "./Syncs";
import "./Sources.css";

const POLL_MS = 30_000;

export function Sources() {
  const status = useQuery({ queryKey: ["status"], queryFn: () => body(api.GET("/status")), refetchInterval: POLL_MS });
  const isAdmin = useMay("admin");
  const refresh = useMutation({
    mutationFn: (confirm_deletions: boolean) => body(api.POST("/refresh", { body: { confirm_deletions } })),
    onSettled: () => queries.invalidateQueries({ queryKey: ["status"] }),
  });

  return (
    <div className="page sources">
      <header className="row">
        <div>
          <h1>Sources</h1>
          <p className="muted" role="status">
            {refresh.data ? outcome(refresh.data) : "Where the graph comes from, and how fresh it is."}
          </p>
        </div>
        {isAdmin && (
          <Button
            kind="primary"
            className={refresh.isPending ? "pushed refreshing" : "pushed"}
            icon={RefreshCw}
            disabled={refresh.isPending}
            onClick={() => refresh.mutate(false)}
          >
            {refresh.isPending ? "Refreshing" : "Refresh now"}
          </Button>
        )}
      </header>
      {refresh.error && <Failure error={refresh.error} />}
      <RefetchFailure query={status} />
      <Pending query={status}>
        {({ whole, sources, syncs, store, revision }) => (
          <>
            {!whole && <Failure error={new Error("The graph is not whole, so nothing is answered. Refresh it.")} />}
            <HeldDeletions sources={sources} busy={refresh.isPending} onConfirm={() => refresh.mutate(true)} />
            <SourceTable sources={sources} />
            {store.error ? (
              <Failure error={new Error(store.error)} />
            ) : (
              <>
                <Changes revision={revision} />
                <Syncs syncs={syncs} />
              </>
            )}
          </>
        )}
      </Pending>
    </div>
  );
}

function outcome({ created, updated, deleted, failed = [] }: Schemas["SyncReport"]): string {
  const changes = created + updated + deleted ? `${created} created, ${updated} updated, ${deleted} deleted` : "";
  const opening = failed.length ? `Refreshed with ${counted(failed.length, "error")}` : "Refreshed";
  return `${opening}: ${changes || "nothing changed"}.`;
}
