import type { UseQueryResult } from "@tanstack/react-query";
import { LoaderCircle, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import "./states.css";

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="state">
      <Icon aria-hidden />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Loading({ children = "Loading" }: { children?: ReactNode }) {
  return (
    <div className="state loading" role="status">
      <LoaderCircle className="spinning" aria-hidden />
      {children}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry?: () => void }) {
  return (
    <div className="failure" role="alert">
      <TriangleAlert aria-hidden />
      <p>{error.message}</p>
      {retry && <Button onClick={retry}>Try again</Button>}
    </div>
  );
}

/** Goes beside data that is polled, which `Pending` keeps showing when a later read fails. */
export function RefetchFailure({ query }: { query: UseQueryResult }) {
  return query.isRefetchError && <Failure error={query.error} retry={() => void query.refetch()} />;
}

/** Shows a query's data, or that it is loading, or why it failed. */
export function Pending<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={() => void query.refetch()} /> : <Loading />;
}
