/** Getting an answer, and making elements of it. */

import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import type { Schemas } from "../api/client";
import { BASES } from "../chat/bases";

type Answer = Schemas["Answer"];

const UNREACHABLE = "The server cannot be reached, or does not list this page's origin in BRAIN_ALLOWED_ORIGINS.";
const NOT_PUBLIC = "This server answers only those who have a key. The widget has none: it needs BRAIN_PUBLIC_ASK.";
// micromark escapes HTML by itself. A link or an image in a source's text could lead anywhere.
const NO_LINKS = { disable: { null: ["autolink", "definition", "labelStartImage", "labelStartLink"] } };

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

export function element(tag: "p" | "button" | "div", textContent = "", className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent, className });
}

export function rendered(answer: Answer, ask: (question: string) => void): HTMLElement {
  if (answer.format === "html") return element("p", "That is a deck. Ask for it in the Company Brain app.");
  const reply = element("div");
  reply.innerHTML = micromark(answer.answer, { extensions: [gfmTable(), NO_LINKS], htmlExtensions: [gfmTableHtml()] });
  for (const table of reply.querySelectorAll("table")) table.tabIndex = 0;
  const provenance = [
    answer.basis !== "verified" && BASES[answer.basis],
    answer.sources.join(", "),
    answer.as_of && `Checked ${new Date(answer.as_of).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`,
  ].filter(Boolean);
  if (provenance.length) reply.append(element("p", provenance.join(" · "), "note"));
  for (const { name, key, question } of answer.choices) {
    reply.appendChild(element("button", `${name} (${key})`)).addEventListener("click", () => ask(question));
  }
  return reply;
}
