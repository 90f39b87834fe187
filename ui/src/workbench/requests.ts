import { api, body, type Schemas } from "../api/client";
import { download } from "../design/download";
import type { Draft, Run } from "./draft";

export const USUAL_ROWS = 1000;
export const MOST_ROWS = 100_000;
export const FORMATS = { csv: "CSV", json: "JSON", graphml: "GraphML" } as const;
export type Format = keyof typeof FORMATS;
export type Result = Schemas["CypherResult"];

/** Sends the parameters as typed: JavaScript would turn 2.0 into the integer 2, and round a long number. */
function withParameters(typed: string) {
  const parameters = typed.trim() || "{}";
  try {
    JSON.parse(parameters);
  } catch (cause) {
    throw new Error(`The parameters are not JSON, as {"name": "value"} is. ${(cause as Error).message}`, { cause });
  }
  return (rest: unknown) => `{"parameters":${parameters},${JSON.stringify(rest).slice(1)}`;
}

function send(run: Run, format: Format, signal?: AbortSignal) {
  const options = { bodySerializer: withParameters(run.parameters), parseAs: "stream", signal } as const;
  const wanted = { limit: run.limit, format };
  return "template" in run
    ? api.POST("/templates/{name}", { ...options, params: { path: { name: run.template } }, body: wanted })
    : api.POST("/cypher", { ...options, body: { ...wanted, query: run.cypher } });
}

export async function resultOf(run: Run, signal: AbortSignal): Promise<Result & { took: number }> {
  const started = performance.now();
  const result = (await (await send(run, "json", signal)).response.json()) as Result;
  return { ...result, took: Math.round(performance.now() - started) };
}

/** A file holds all the rows that the server gives, however few are on show. */
export async function exportResult(run: Run, format: Format): Promise<{ truncated: boolean }> {
  const { response } = await send({ ...run, limit: MOST_ROWS }, format);
  download(await response.blob(), `${"template" in run ? run.template : "result"}.${format}`);
  return { truncated: response.headers.get("X-Truncated") === "true" };
}

/** Likewise, a saved query's numbers stay as they were written, in a browser that can keep them so. */
function parsedExactly(text: string): unknown {
  const { rawJSON } = JSON as { rawJSON?: (source: string) => unknown };
  return JSON.parse(text, (_, value: unknown, context?: { source: string }) =>
    typeof value === "number" && rawJSON && context ? rawJSON(context.source) : value,
  );
}

export const savedQueries = {
  queryKey: ["queries"],
  queryFn: async () => parsedExactly(await body(api.GET("/queries", { parseAs: "text" }))) as Schemas["Saved"][],
  structuralSharing: false,
};
export const templates = { queryKey: ["templates"], queryFn: () => body(api.GET("/templates")), staleTime: Infinity };

export async function saveQuery(name: string, description: string, draft: Draft): Promise<Schemas["Saved"]> {
  return body(
    api.PUT("/queries/{name}", {
      params: { path: { name } },
      body: { query: draft.cypher, description },
      bodySerializer: withParameters(draft.parameters),
    }),
  );
}
