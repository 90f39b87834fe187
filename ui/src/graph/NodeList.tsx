import { Pin } from "lucide-react";
import { type KeyboardEvent, memo, useEffect, useMemo, useRef } from "react";
import { useShallow } from "zustand/react/shallow";
import { figure } from "../design/wording";
import { useGroups } from "./groups";
import { NodeName } from "./NodeName";
import { type GraphNode, hover, isVisible, select, useGraph } from "./store";
import { useNouns } from "./wording";

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The picture's nodes as text, the lit ones first. It is one tab stop, and the arrows move within it. */
export function NodeList() {
  const { nodes, lit, hidden, hiddenLabels } = useGraph(
    useShallow(({ nodes, lit, hidden, hiddenLabels }) => ({ nodes, lit, hidden, hiddenLabels })),
  );
  const grouped = useGroups(nodes);
  const noun = useNouns();
  const list = useRef<HTMLDivElement>(null);
  const groups = useMemo(() => {
    const part = (isLit: boolean) =>
      grouped.map(([label, all]) => ({
        label,
        isLit,
        members: all
          .filter((node) => isVisible(node, { hidden, hiddenLabels }) && (lit?.nodes.has(node.id) ?? false) === isLit)
          .sort((a, b) => inOrder(a.name, b.name)),
      }));
    return [...part(true), ...part(false)].filter(({ members }) => members.length);
  }, [grouped, lit, hidden, hiddenLabels]);
  const first = groups[0]?.members[0];

  useEffect(() => {
    if (lit) list.current?.scrollTo(0, 0);
  }, [lit]);

  return (
    <div className="node-list" ref={list} role="group" aria-label="Nodes" onKeyDown={move}>
      {groups.map(({ label, isLit, members }) => (
        <div key={`${label} ${isLit}`}>
          <p className="eyebrow">
            {noun(label, "plural")} · {figure(members.length)} {isLit && "lit"}
          </p>
          <ul aria-label={noun(label, "plural")}>
            {members.map((node) => (
              <Line key={node.id} node={node} lit={isLit} first={node === first} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

const Line = memo(function Line({ node, lit, first }: { node: GraphNode; lit: boolean; first: boolean }) {
  const { id } = node;
  const [selected, hovered, pinned] = useGraph(
    useShallow((state) => [state.selected === id, state.hovered.includes(id), state.pinned.has(id)]),
  );
  return (
    <li>
      <button
        ref={selected ? keepInView : undefined}
        type="button"
        className="node-line"
        tabIndex={first || selected ? 0 : -1}
        aria-current={selected}
        data-node={id}
        data-lit={lit}
        data-hovered={hovered}
        onClick={() => select(id)}
        onPointerEnter={() => hover([id])}
        onPointerLeave={() => hover([])}
      >
        <NodeName node={node} />
        {pinned && <Pin role="img" aria-label="Pinned" />}
        {lit && <span className="node-lit pushed small">Lit</span>}
      </button>
    </li>
  );
});

function keepInView(line: HTMLElement | null): void {
  line?.scrollIntoView({ block: "nearest" });
}

function move(event: KeyboardEvent<HTMLElement>): void {
  const lines = [...event.currentTarget.querySelectorAll("button")];
  const at = lines.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: lines.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  lines[to]?.focus();
}
