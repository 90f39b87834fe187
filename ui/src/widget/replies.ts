/** Getting an answer, and making elements of it. */

import type { Schemas } from "../api/client";
import { BASES } from "../chat/bases";
import { button, element, markdown } from "./elements";

type Answer = Schemas["Answer"];

const UNREACHABLE = "The server cannot be reached, or does not list this page's origin in BRAIN_ALLOWED_ORIGINS.";
const NOT_PUBLIC = "This server answers only those who have a key. The widget has none: it needs BRAIN_PUBLIC_ASK.";

export async function fetchAnswer(server: URL, questions: string[]): Promise<Answer> {
  const response = await fetch(server, {
    method: "POST",
    credentials: "omit",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ messages: questions.map((content) => ({ role: "user", content })) }),
  }).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (response.ok) return (await response.json()) as Answer;
  if (response.status === 401) throw new Error(NOT_PUBLIC);
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Error(error ?? `The server replied ${response.status}.`);
}

export function rendered(answer: Answer, ask: (question: string) => void): HTMLElement {
  if (answer.format === "html") return element("p", {}, "That is a deck. Ask for it in the Company Brain app.");
  const reply = markdown(answer.answer);
  if (answer.artifact_url) {
    const link = { href: answer.artifact_url, target: "_blank", rel: "noreferrer" };
    reply.append(element("p", {}, element("a", link, "Download the file")));
  }
  const provenance = [
    answer.basis !== "verified" && BASES[answer.basis],
    answer.sources.join(", "),
    answer.as_of && `Checked ${new Date(answer.as_of).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`,
  ].filter(Boolean);
  if (provenance.length) reply.append(element("p", { class: "note" }, provenance.join(" · ")));
  reply.append(...answer.choices.map(({ name, key, question }) => button({}, `${name} (${key})`, () => ask(question))));
  return reply;
}
