import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { SearchIcon } from "lucide-react";
import { type KeyboardEvent, useId, useState } from "react";
import { queries } from "../api/client";
import { expand, visit } from "./actions";
import { NodeName } from "./NodeName";
import { searchQuery } from "./requests";
import { type GraphNode, useGraph } from "./store";
import { useNouns } from "./wording";
import "./Search.css";

const MOST_FOUND = 8;

/** Finds any node of the company, in the picture or not. */
export function Search() {
  const [text, setText] = useState("");
  const [active, setActive] = useState(0);
  const [focused, setFocused] = useState(false);
  const endsPath = useGraph((state) => state.pathStart !== undefined);
  const noun = useNouns();
  const list = useId();
  const words = text.trim();
  const search = useQuery({
    ...searchQuery(words, MOST_FOUND),
    enabled: words !== "",
    placeholderData: keepPreviousData,
  });
  const open = focused && words !== "";
  const found = (open && search.data?.nodes) || [];

  function type(typed: string) {
    setText(typed);
    setActive(0);
  }

  function choose(node: GraphNode | undefined) {
    if (!node) return;
    type("");
    visit(node.id, { nodes: [node], edges: [] });
    if (!endsPath) void expand(node.id);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!open) return;
    if (step && found.length) setActive((active + step + found.length) % found.length);
    else if (event.key === "Escape") type("");
    // What is listed may still be for fewer letters. A failure shows in the list.
    else if (event.key === "Enter")
      queries.ensureQueryData(searchQuery(words, MOST_FOUND)).then(
        ({ nodes }) => choose(nodes[active]),
        () => {},
      );
    else return;
    event.preventDefault();
  }

  const remark =
    search.error?.message ??
    (search.isFetching && !found.length ? "Searching" : found.length ? undefined : "No name or key matches.");
  return (
    <div className="graph-search">
      <SearchIcon aria-hidden />
      <input
        className="field"
        role="combobox"
        aria-label="Search the graph"
        aria-autocomplete="list"
        aria-expanded={found.length > 0}
        aria-controls={list}
        aria-activedescendant={found[active] && `${list}-${active}`}
        placeholder={endsPath ? "Find the other end" : "Find a name or key"}
        autoComplete="off"
        spellCheck={false}
        maxLength={200}
        value={text}
        onChange={(event) => type(event.target.value)}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onKeyDown={onKeyDown}
      />
      {/* The field keeps the focus, or the list would close before the click. */}
      <div className="graph-found card" hidden={!open} onMouseDown={(event) => event.preventDefault()}>
        <div id={list} role="listbox" aria-label="Matches" hidden={!found.length}>
          {found.map((node, index) => (
            <div
              key={node.id}
              id={`${list}-${index}`}
              className="node-line"
              role="option"
              aria-selected={index === active}
              onClick={() => choose(node)}
            >
              <NodeName node={node} />
              <span className="pushed muted small">{noun(node.label)}</span>
            </div>
          ))}
        </div>
        <p className="muted small" role="status">
          {remark ?? (search.data?.truncated && "There are more. Keep typing to narrow them.")}
        </p>
      </div>
    </div>
  );
}
