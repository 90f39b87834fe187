import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { cypher } from "@codemirror/legacy-modes/mode/cypher";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useEffect, useEffectEvent, useRef } from "react";
import { useSchema } from "../api/schema";
import { complete } from "./completion";
import "./Editor.css";

const language = StreamLanguage.define({
  ...cypher,
  languageData: { commentTokens: { line: "//" } },
  token(stream, state) {
    // The stock mode takes a property such as `status` for a keyword, and misses types, numbers and parameters.
    if (stream.string[stream.pos - 1] === "." && stream.match(/^[A-Za-z_]\w*/)) return "propertyName";
    if (stream.match(/^:\w+/)) return "atom";
    if (stream.match(/^\d+(?:\.\d+)?\b/)) return "number";
    return stream.match(/^\$\w+/) ? "literal" : cypher.token(stream, state);
  },
});

export function Editor({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const schema = useSchema().data;
  const currentSchema = useEffectEvent(() => schema);
  const changed = useEffectEvent(onChange);

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current!,
      extensions: [
        // Ctrl+Enter is left to the form around it. Tab leaves the editor unless it takes a completion.
        keymap.of([
          { key: "Tab", run: acceptCompletion },
          ...closeBracketsKeymap,
          ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
          ...historyKeymap,
        ]),
        autocompletion({
          icons: false,
          override: [
            (context) => {
              const known = currentSchema();
              return known ? complete(known, context) : null;
            },
          ],
        }),
        language,
        syntaxHighlighting(classHighlighter),
        history(),
        lineNumbers(),
        bracketMatching(),
        closeBrackets(),
        placeholder("MATCH (n) RETURN n LIMIT 25"),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Cypher", tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString())),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    const editor = view.current!;
    const { doc } = editor.state;
    if (doc.toString() !== text) editor.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  return <div className="editor" ref={parent} />;
}
