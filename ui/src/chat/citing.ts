/** Finding what an answer quoted among the blocks of a document. Quotes have lost its markup, so only words count. */

import type { Answer } from "./chats";

/** A shorter sentence could be in an answer by chance. */
const TELLING_LENGTH = 24;

const wordsOf = (text: string) =>
  ` ${
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(" ") ?? ""
  } `;

/** The facts' own words or, for an answer that is a passage, its text. */
export function quotesFrom(key: string, answer: Answer): string[] {
  const stated = answer.evidence?.nodes.filter((node) => node.source === key).map((node) => node.properties.quote);
  const quotes = stated?.filter((quote) => typeof quote === "string") ?? [];
  return (quotes.length || answer.queries.length ? quotes : [answer.answer]).map(wordsOf);
}

export function quotesParagraph(quotes: string[], markdown: string): boolean {
  const sentences = markdown.split(/(?<=[.!?])\s/).map(wordsOf);
  const telling = sentences.filter((sentence) => sentence.length > TELLING_LENGTH);
  const whole = wordsOf(markdown);
  return quotes.some((quote) => whole.includes(quote) || telling.some((sentence) => quote.includes(sentence)));
}

/** Of a line, a list's item or a table's row. However short its cells, it is enough that one quote has them all. */
export function quotesLine(quotes: string[], markdown: string): boolean {
  const cells = markdown
    .replace(/^\d+[.)] /, "")
    .split("|")
    .map(wordsOf)
    .filter((cell) => cell.trim());
  return (
    quotesParagraph(quotes, markdown) ||
    quotes.some((quote) => cells.length > 0 && cells.every((cell) => quote.includes(cell)))
  );
}
