/** Questions on their way. They are kept outside the views, so that leaving a chat loses neither them nor typed text. */

import { EventSourceParserStream } from "eventsource-parser/stream";
import { v4 as uuid } from "uuid";
import { create } from "zustand";
import { api, ApiError, body } from "../api/client";
import { light } from "../graph/store";
import { navigate } from "../shell/address";
import { type Answer, keepTurn, lengthOf, reread, startChat } from "./chats";
import { unescaped } from "./rows";

export type Stage = "planning" | "refreshing" | "querying";

interface Asking {
  text: string;
  /** `replaces` is the number of a turn that is asked again. */
  waiting?: { question: string; stage: Stage; replaces?: number };
  failure?: Error;
}

const UNSTARTED = "";
const IDLE: Asking = { text: "" };
const LOST = "The connection broke before the answer came. Ask again.";

const useAskings = create<Record<string, Asking>>(() => ({}));
const askingIn = (chatId = UNSTARTED) => useAskings.getState()[chatId] ?? IDLE;

function update(chatId: string, change: Partial<Asking>): void {
  useAskings.setState({ [chatId]: { ...askingIn(chatId), ...change } });
}

export function useAsking<Part>(chatId: string | undefined, part: (asking: Asking) => Part): Part {
  return useAskings((all) => part(all[chatId ?? UNSTARTED] ?? IDLE));
}

export function setText(chatId: string | undefined, text: string): void {
  update(chatId ?? UNSTARTED, { text });
}

/** Without a chat, starts one. A question that cannot be sent goes back to the box. */
export async function ask(chatId: string | undefined, question: string, replaces?: number): Promise<void> {
  const id = chatId ?? openNewChat();
  const giveBack = () => replaces === undefined && setText(id, `${question}\n${askingIn(id).text}`.trim());
  if (askingIn(id).waiting) return void giveBack();
  const progress = (stage: Stage) => update(id, { waiting: { question, stage, replaces }, failure: undefined });
  const number = replaces ?? lengthOf(id);
  progress("planning");
  try {
    const answer = await streamed(id, question, replaces, progress);
    if (answer.status === "unavailable" || answer.status === "invalid") throw new Error(unescaped(answer.answer));
    if (location.hash === `#/chat/${id}`) light(answer.evidence);
    keepTurn(id, number, { question, answer, asked: new Date().toISOString() });
    // The server may have kept the question without a number that it held.
    if (answer.status === "refused") reread(id);
    update(id, { waiting: undefined });
  } catch (error) {
    giveBack();
    // The server may have kept the turn all the same, unless it refused the request.
    if (!(error instanceof ApiError)) reread(id);
    update(id, { waiting: undefined, failure: error instanceof TypeError ? new Error(LOST) : (error as Error) });
  }
}

function openNewChat(): string {
  const id = uuid();
  startChat(id);
  navigate(`/chat/${id}`);
  return id;
}

async function streamed(id: string, message: string, replaces: number | undefined, progress: (stage: Stage) => void) {
  const request = { session_id: id, message, replaces, fresh: replaces !== undefined };
  const stream = await body(api.POST("/chat/stream", { body: request, parseAs: "stream" }));
  const events = stream!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  for (let next = await events.read(); !next.done; next = await events.read()) {
    if (next.value.event === "answer") return JSON.parse(next.value.data) as Answer;
    if (next.value.event === "progress") progress((JSON.parse(next.value.data) as { stage: Stage }).stage);
  }
  throw new Error(LOST);
}
