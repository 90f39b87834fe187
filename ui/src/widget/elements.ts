/** Making elements. No text is ever read as HTML. */

import type { Nodes, TableRow } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";

type Tag = keyof HTMLElementTagNameMap;

// Of any other node only the text is shown: a link or an image in a source's text could lead anywhere.
const TAGS: Partial<Record<Nodes["type"], Tag>> = {
  root: "div",
  paragraph: "p",
  heading: "h3",
  blockquote: "blockquote",
  listItem: "li",
  strong: "strong",
  emphasis: "em",
  inlineCode: "code",
  code: "pre",
  break: "br",
};

export function element<T extends Tag>(tag: T, attributes: Record<string, string>, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(attributes: Record<string, string>, text: string, onClick: () => void): HTMLButtonElement {
  return Object.assign(element("button", { type: "button", ...attributes }, text), { onclick: onClick });
}

export function markdown(text: string): HTMLElement {
  return shown(fromMarkdown(text, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] }));
}

function shown(node: Nodes): HTMLElement {
  if (node.type === "table") return element("table", { tabindex: "0" }, ...node.children.map(row));
  if (node.type === "list") return element(node.ordered ? "ol" : "ul", { start: `${node.start}` }, ...within(node));
  return element(TAGS[node.type] ?? "span", {}, ...within(node));
}

function row({ children }: TableRow, place: number): HTMLElement {
  return element("tr", {}, ...children.map((cell) => element(place ? "td" : "th", {}, ...within(cell))));
}

function within(node: Nodes): (HTMLElement | string)[] {
  if ("children" in node) return node.children.map(shown);
  return "value" in node ? [node.value] : [];
}
