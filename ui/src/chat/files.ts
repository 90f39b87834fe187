/** An answer as a file. */

import { api, body } from "../api/client";
import { download } from "../design/download";
import type { Answer } from "./chats";

export const FORMATS = { xlsx: "Excel", docx: "Word", pptx: "PowerPoint", pdf: "PDF", html: "HTML deck" };
export type Format = keyof typeof FORMATS;

const LONGEST_STEM = 60;

export const slug = (text: string) =>
  text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, LONGEST_STEM) ?? "answer";

export function canSaveAs({ status, basis, run, table, queries }: Answer): boolean {
  return status === "answered" && basis === "verified" && run?.planner === "local" && Boolean(table ?? queries[0]);
}

/** The server runs the last of the `questions` again, for all its rows. The chat keeps no turn for it. */
export async function saveAs(format: Format, questions: string[], shown: Answer): Promise<void> {
  const messages = [...questions, `Export that as ${format}`].map((content) => ({ role: "user" as const, content }));
  const made = await body(api.POST("/chat", { body: { messages, fresh: false } }));
  if (made.status === "answered" && made.reading !== shown.reading) {
    throw new Error("The question now reads differently. Ask it again to save it.");
  }
  saveFileOf(made, questions.at(-1) ?? "");
}

/** `made` answers a request for a file. */
export function saveFileOf(made: Answer, title: string): void {
  if (made.status !== "answered") throw new Error(`No file could be made. ${made.answer}`);
  if (made.artifact_url) download(made.artifact_url, "");
  else saveDeck(title, made.answer);
}

export function saveDeck(question: string, html: string): void {
  download(new Blob([html], { type: "text/html" }), `${slug(question)}.html`);
}
