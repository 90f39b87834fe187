import { useQuery } from "@tanstack/react-query";
import { api, body } from "./client";

export function useSchema() {
  return useQuery({ queryKey: ["schema"], queryFn: () => body(api.GET("/schema")), staleTime: Infinity });
}
