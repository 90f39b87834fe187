import { useQuery } from "@tanstack/react-query";
import { api, body, type Schemas } from "./client";

export type Role = NonNullable<Schemas["Session"]["role"]>;

const ROLES: readonly Role[] = ["asker", "analyst", "admin"];
const STARTING_POLL_MS = 1000;

export function useSession() {
  return useQuery({
    queryKey: ["session"],
    queryFn: () => body(api.GET("/session")),
    staleTime: Infinity,
    refetchInterval: ({ state }) => state.data?.ready === false && STARTING_POLL_MS,
  });
}

/** Each role may do all that those before it may. This decides only what is offered: the server checks for itself. */
export function may(session: Schemas["Session"] | undefined, needed: Role): boolean {
  return !!session?.role && ROLES.indexOf(session.role) >= ROLES.indexOf(needed);
}

export const useMay = (needed: Role) => may(useSession().data, needed);
