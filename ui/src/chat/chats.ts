/** The stored chats, as the server has them. */

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, body, queries, type Schemas } from "../api/client";

export type Answer = Schemas["Answer"];
export type Turn = Schemas["Turn"];
export type ChatSummary = Schemas["ChatSummary"];

const turnsKey = (id: string | undefined) => ["chat", id];
const at = (id: string) => ({ params: { path: { id } } });
const relist = () => queries.invalidateQueries({ queryKey: ["chats"] });

export function useChats(search: string) {
  return useQuery({
    queryKey: ["chats", search],
    queryFn: () => body(api.GET("/chats", { params: { query: { q: search } } })),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: true,
  });
}

export function useTurns(id: string | undefined) {
  return useQuery({
    queryKey: turnsKey(id),
    queryFn: async () => (id ? (await body(api.GET("/chats/{id}", at(id)))).turns : []),
    initialData: id ? undefined : [],
    staleTime: Infinity,
    // Another window may have added to it.
    refetchOnWindowFocus: "always",
  });
}

/** The server learns of a chat with its first question. */
export function startChat(id: string): void {
  queries.setQueryData<Turn[]>(turnsKey(id), []);
}

export const lengthOf = (id: string) => queries.getQueryData<Turn[]>(turnsKey(id))?.length ?? 0;

export function questionsUpTo(id: string, number: number): string[] {
  return (queries.getQueryData<Turn[]>(turnsKey(id)) ?? []).slice(0, number + 1).map((turn) => turn.question);
}

export function keepTurn(id: string, number: number, turn: Turn): void {
  void queries.cancelQueries({ queryKey: turnsKey(id) });
  queries.setQueryData<Turn[]>(turnsKey(id), (turns) => turns?.toSpliced(number, 1, turn));
  void relist();
}

export function reread(id: string): void {
  void queries.invalidateQueries({ queryKey: turnsKey(id) });
  void relist();
}

export async function renameChat(id: string, title: string): Promise<void> {
  await api.PATCH("/chats/{id}", { ...at(id), body: { title } });
  await relist();
}

export async function deleteChat(id: string): Promise<void> {
  await api.DELETE("/chats/{id}", at(id));
  queries.removeQueries({ queryKey: turnsKey(id) });
  await relist();
}
