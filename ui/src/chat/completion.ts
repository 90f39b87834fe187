/** Names that the words before the caret may be the start of. */

import { useQuery } from "@tanstack/react-query";
import { api, body } from "../api/client";
import { useSession } from "../api/session";
import type { GraphNode } from "../graph/store";

export interface Completion {
  node: GraphNode;
  /** The end of the text that `insert` replaces. */
  typed: string;
  insert: string;
}

const MOST_WORDS = 4;
const SHORTEST = 3;
const LONGEST = 100;
const MOST_OFFERED = 6;
const PAUSE_MS = 120;
/** A question names what a documented fact is about, never the fact. */
const UNASKABLE = "Fact";

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function useCompletions(before: string): Completion[] {
  // Visitors may ask, but not search.
  const tails = useSession().data?.signed_in ? tailsOf(before) : [];
  const found = useQuery({
    queryKey: ["completions", tails],
    queryFn: async ({ signal }) => {
      // The next keystroke aborts the signal, and with it the requests.
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      const fits = await Promise.all(tails.map((tail) => completionsOf(tail, signal)));
      return fits.find((completions) => completions.length) ?? [];
    },
    placeholderData: (earlier) => earlier,
    enabled: tails.length > 0,
  });
  // Those of an earlier keystroke stay while they still fit, so that the list does not flicker.
  const fitting = tails.map((tail) => completing(tail, found.data?.map(({ node }) => node) ?? []));
  return fitting.find((completions) => completions.length) ?? [];
}

/** The last few words, longest run first. */
function tailsOf(text: string): string[] {
  if (!/[\p{L}\p{N}-]$/u.test(text)) return [];
  const starts = [...text.matchAll(/[\p{L}\p{N}]\S*/gu)].slice(-MOST_WORDS);
  return starts.map(({ index }) => text.slice(index)).filter(({ length }) => length >= SHORTEST && length <= LONGEST);
}

async function completionsOf(typed: string, signal: AbortSignal): Promise<Completion[]> {
  const { nodes } = await body(api.GET("/graph/search", { params: { query: { q: typed } }, signal }));
  return completing(typed, nodes);
}

function completing(typed: string, nodes: GraphNode[]): Completion[] {
  const start = folded(typed);
  // Plain lower-case words are mostly the question's own, so they must begin a name.
  const mayBeWithin = typed !== typed.toLowerCase();
  const isNamed = ({ name }: GraphNode) =>
    folded(name).startsWith(start) || (mayBeWithin && folded(name).includes(` ${start}`));
  const isKeyed = ({ key }: GraphNode) => (mayBeWithin || /[\d-]/.test(typed)) && folded(key).startsWith(start);
  const isShared = (node: GraphNode) => nodes.some((other) => other !== node && other.name === node.name);
  return nodes
    .filter((node) => node.label !== UNASKABLE && (isNamed(node) || isKeyed(node)))
    .map((node) => ({ node, typed, insert: isNamed(node) && !isShared(node) ? node.name : node.key }))
    .filter(({ insert }) => insert !== typed)
    .slice(0, MOST_OFFERED);
}
