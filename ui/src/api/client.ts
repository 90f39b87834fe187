import { QueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import type { components, paths } from "./openapi";

export type Schemas = components["schemas"];

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const STARTING_RETRY_MS = 1500;

export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      refetchOnWindowFocus: false,
      retry: (failures, error) => error instanceof ApiError && error.status === 503 && failures < 2,
      retryDelay: STARTING_RETRY_MS,
    },
    mutations: { networkMode: "always" },
  },
});

export const api = createClient<paths>();

api.use({
  async onResponse({ response, schemaPath }) {
    if (response.ok) return;
    if (response.status === 401 && schemaPath !== "/session") void queries.invalidateQueries({ queryKey: ["session"] });
    const body = (await response.json().catch(() => ({}))) as { error?: string };
    throw new ApiError(body.error ?? `The server replied ${response.status} ${response.statusText}.`, response.status);
  },
  onError: ({ error }) =>
    error instanceof TypeError ? new ApiError("The server cannot be reached. Check that it is running.", 0) : undefined,
});

/** The body of a call, as in `body(api.GET("/schema"))`. A failed call has thrown by then. */
export async function body<Data>(call: Promise<{ data?: Data }>): Promise<Data> {
  return (await call).data as Data;
}
