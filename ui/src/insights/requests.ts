import { queryOptions } from "@tanstack/react-query";
import { api, body } from "../api/client";

// A view left open, as on a wall, follows the syncs.
const REFRESH_MS = 30_000;

export const boardQuery = queryOptions({
  queryKey: ["insights"],
  queryFn: () => body(api.GET("/insights")),
  refetchInterval: REFRESH_MS,
});

export const coachingQuery = (person: string) =>
  queryOptions({
    queryKey: ["coach", person],
    queryFn: () => body(api.GET("/coach", { params: { query: { person } } })),
    refetchInterval: REFRESH_MS,
  });
