import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, body } from "../api/client";

export function useContents(query: { q?: string; label?: string; limit: number }, enabled = true) {
  return useQuery({
    queryKey: ["wiki", query],
    queryFn: ({ signal }) => body(api.GET("/wiki", { params: { query }, signal })),
    placeholderData: keepPreviousData,
    enabled,
  });
}
