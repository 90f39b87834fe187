/** The chat widget, for other sites' pages. It holds no key and keeps nothing; a shadow root keeps styles apart. */

import { button, element } from "./elements";
import { fetchAnswer, rendered } from "./replies";
import styles from "./widget.css?inline";

// The server reads no earlier ones.
const MOST_TURNS = 8;

const script = document.currentScript as HTMLScriptElement;
const server = new URL("chat", script.src);
const host = document.createElement("company-brain");
const root = host.attachShadow({ mode: "open" });
// Unlike a <style>, this passes a page's content security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
root.adoptedStyleSheets = [sheet];

const title = script.dataset.title ?? "Ask Company Brain";
const log = element("div", { id: "log", role: "log", "aria-label": "Conversation", tabindex: "0" });
const input = element("input", { "aria-label": "Your question", placeholder: "Ask a question", maxlength: "2000" });
const panel = element(
  "section",
  { id: "panel", role: "dialog", "aria-label": title, lang: "en", hidden: "" },
  element(
    "header",
    {},
    element("h2", {}, title),
    button({}, "New chat", restart),
    button({ "aria-label": "Close" }, "✕", () => show(false)),
  ),
  log,
  element("form", { autocomplete: "off" }, input, element("button", { class: "primary" }, "Ask")),
);
const launcher = button({ id: "launcher", class: "primary", "aria-expanded": "false" }, title, () =>
  show(!!panel.hidden),
);
root.append(panel, launcher);

let earlier: string[] = [];
let waiting: HTMLElement | undefined;

function show(isOpen: boolean): void {
  panel.hidden = !isOpen;
  launcher.setAttribute("aria-expanded", String(isOpen));
  (isOpen ? input : launcher).focus();
}

function restart(): void {
  earlier = [];
  waiting = undefined;
  log.replaceChildren();
  input.focus();
}

async function ask(question: string): Promise<void> {
  if (waiting || !question) return;
  if (input.value.trim() === question) input.value = "";
  const asked = log.appendChild(element("p", { class: "question" }, question));
  const placeholder = (waiting = log.appendChild(element("p", { class: "note" }, "Looking it up…")));
  log.scrollTop = asked.offsetTop;
  input.focus();
  const reply = await fetchAnswer(server, [...earlier, question]).catch((error: Error) => error);
  if (waiting !== placeholder) return;
  waiting = undefined;
  if (reply instanceof Error) {
    placeholder.replaceWith(element("p", { class: "failure" }, reply.message));
    input.value ||= question;
  } else {
    placeholder.replaceWith(rendered(reply, (choice) => void ask(choice)));
    earlier = [...earlier, question].slice(-MOST_TURNS);
  }
  log.scrollTop = asked.offsetTop - 8;
}

root.addEventListener("submit", (event) => {
  event.preventDefault();
  void ask(input.value.trim());
});
panel.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
// The page's shortcuts cannot tell that a field in here has the focus.
for (const kind of ["keydown", "keypress", "keyup"]) panel.addEventListener(kind, (event) => event.stopPropagation());

if (document.body) document.body.append(host);
else addEventListener("DOMContentLoaded", () => document.body.append(host));
