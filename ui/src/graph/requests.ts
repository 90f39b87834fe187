import { infiniteQueryOptions, queryOptions } from "@tanstack/react-query";
import { api, body, type Schemas } from "../api/client";

/** A node's neighbours of one label, along one relationship. */
export type Kind = Schemas["NeighbourCount"];
type Paging = { limit: number; after?: string; through_links?: boolean };

const LISTED_AT_ONCE = 20;

export const summaryQuery = queryOptions({
  queryKey: ["graph", "summary"],
  queryFn: () => body(api.GET("/graph/summary")),
});

export const searchQuery = (q: string, limit: number, label?: string) =>
  queryOptions({
    queryKey: ["graph", "search", q, limit, label],
    queryFn: () => body(api.GET("/graph/search", { params: { query: { q, label, limit } } })),
  });

export const detailsQuery = (id: string) =>
  queryOptions({
    queryKey: ["graph", "node", id],
    queryFn: () => body(api.GET("/graph/node", { params: { query: { id } } })),
  });

export const fetchNeighbours = (id: string, { type, direction, label }: Kind, page: Paging) =>
  body(api.GET("/graph/neighbours", { params: { query: { id, type, direction, label, ...page } } }));

export const neighboursQuery = (id: string, kind: Kind) =>
  infiniteQueryOptions({
    queryKey: ["graph", "neighbours", id, kind],
    queryFn: ({ pageParam }) => fetchNeighbours(id, kind, { limit: LISTED_AT_ONCE, after: pageParam }),
    initialPageParam: "",
    getNextPageParam: (page) => page.next,
  });
