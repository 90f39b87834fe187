import { ArrowUp } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { IconButton } from "../design/Button";
import { usePhone } from "../design/media";
import { LabelDot } from "../graph/colours";
import { ask, setText, useAsking } from "./asking";
import { type Completion, useCompletions } from "./completion";
import "./Composer.css";

export function Composer({ chatId, isReady }: { chatId: string | undefined; isReady: boolean }) {
  const text = useAsking(chatId, (asking) => asking.text);
  const canSend = useAsking(chatId, (asking) => !asking.waiting) && isReady && text.trim() !== "";
  const box = useRef<HTMLTextAreaElement>(null);
  const list = useId();
  // The text before the caret, only while someone types.
  const [before, setBefore] = useState("");
  const [activeId, setActiveId] = useState<string>();
  const completions = useCompletions(before);
  const active = completions.findIndex(({ node }) => node.id === activeId);

  // On a phone the keyboard would cover the answer.
  const phone = usePhone();
  useEffect(() => {
    if (!phone) box.current?.focus();
  }, [chatId, phone]);

  function offerFor(start: string) {
    setBefore(start);
    setActiveId(undefined);
  }

  function send() {
    if (!canSend) return;
    offerFor("");
    setText(chatId, "");
    void ask(chatId, text.trim());
  }

  function complete({ typed, insert }: Completion) {
    const field = box.current!;
    const restOfWord = /^[\p{L}\p{N}]*/u.exec(text.slice(before.length))![0];
    field.setRangeText(insert, before.length - typed.length, before.length + restOfWord.length, "end");
    setText(chatId, field.value);
    offerFor("");
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || event.shiftKey) return;
    const chosen = completions[active];
    if (chosen && (event.key === "Enter" || event.key === "Tab")) complete(chosen);
    else if (event.key === "Enter") send();
    else if (!completions.length) return;
    else if (event.key === "ArrowDown") setActiveId(completions[(active + 1) % completions.length]?.node.id);
    else if (event.key === "ArrowUp") setActiveId(completions.at(Math.max(active, 0) - 1)?.node.id);
    else if (event.key === "Escape") offerFor("");
    else return;
    event.preventDefault();
  }

  return (
    <div className="composer">
      <textarea
        ref={box}
        rows={1}
        role="combobox"
        aria-label="Question"
        aria-autocomplete="list"
        aria-expanded={completions.length > 0}
        aria-controls={list}
        aria-activedescendant={active < 0 ? undefined : `${list}-${active}`}
        placeholder="Ask a question"
        enterKeyHint="send"
        value={text}
        onChange={({ target }) => {
          setText(chatId, target.value);
          offerFor(target.value.slice(0, target.selectionStart));
        }}
        onKeyDown={onKeyDown}
        onBlur={() => offerFor("")}
      />
      <IconButton icon={ArrowUp} kind="primary" label="Send" disabled={!canSend} onClick={send} />
      <ul id={list} role="listbox" aria-label="Names" hidden={!completions.length}>
        {completions.map((completion, number) => (
          <li
            key={completion.node.id}
            id={`${list}-${number}`}
            role="option"
            className="row"
            aria-selected={number === active}
            // The box keeps the focus.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => complete(completion)}
          >
            <LabelDot label={completion.node.label} />
            <span className="clipped">{completion.node.name}</span>
            <span className="muted small pushed">
              {completion.node.label} {completion.node.key !== completion.node.name && completion.node.key}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
