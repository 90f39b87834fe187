import { useQuery } from "@tanstack/react-query";
import { api, body } from "./client";

const STARTING_POLL_MS = 1000;

export function useSession() {
  return useQuery({
    queryKey: ["session"],
    queryFn: () => body(api.GET("/session")),
    staleTime: Infinity,
    refetchInterval: ({ state }) => state.data?.ready === false && STARTING_POLL_MS,
  });
}
