import { create } from "zustand";
import { persist } from "zustand/middleware";
import { navigate } from "../shell/address";

const REMEMBERED = 50;

/** What is in the editor. The parameters are JSON as typed, which may be unfinished. */
export interface Draft {
  cypher: string;
  parameters: string;
}

/** A query or a template that was sent. `id` tells two runs of it apart. */
export type Run = { id: number; parameters: string; limit: number } & ({ cypher: string } | { template: string });

interface Desk {
  draft: Draft;
  /** The newest first. */
  history: (Draft & { time: string })[];
  /** The saved query that the draft began as. */
  saved?: { name: string; description: string };
  /** Its form stands in place of the editor. */
  template?: string;
  run?: Run;
}

export const useDesk = create<Desk>()(
  persist((): Desk => ({ draft: { cypher: "", parameters: "" }, history: [] }), {
    name: "brain.workbench",
    partialize: ({ draft, history }) => ({ draft, history }),
  }),
);

export function edit(change: Partial<Draft>): void {
  useDesk.setState(({ draft }) => ({ draft: { ...draft, ...change } }));
}

export function remember(draft: Draft): void {
  useDesk.setState(({ history }) => ({
    history: [{ ...draft, time: new Date().toISOString() }, ...history.filter((past) => !isSame(past, draft))].slice(
      0,
      REMEMBERED,
    ),
  }));
}

/** What was in the editor goes to the history, so that nothing typed is lost. */
export function load({ cypher, parameters }: Draft, saved?: Desk["saved"]): void {
  const { draft, history } = useDesk.getState();
  if (draft.cypher.trim() && !history.some((past) => isSame(past, draft))) remember(draft);
  useDesk.setState({ draft: { cypher, parameters }, saved, template: undefined, run: undefined });
}

export function draftOf(cypher: string, parameters: object = {}): Draft {
  const lines = Object.entries(parameters).map(
    ([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value)}`,
  );
  return { cypher, parameters: lines.length ? `{\n${lines.join(",\n")}\n}` : "" };
}

export function openInWorkbench(cypher: string, parameters: object = {}): void {
  load(draftOf(cypher, parameters));
  navigate("/workbench");
}

const unspaced = (json: string) => json.replace(/("(?:[^"\\]|\\.)*")|\s/g, "$1");
const isSame = (one: Draft, other: Draft) =>
  one.cypher === other.cypher && unspaced(one.parameters) === unspaced(other.parameters);
