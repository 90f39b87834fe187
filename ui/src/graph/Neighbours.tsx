import { useInfiniteQuery } from "@tanstack/react-query";
import { ChevronRight, Plus } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../design/Button";
import { Failure, Loading } from "../design/states";
import { figure, spaced } from "../design/wording";
import { expand, visit } from "./actions";
import { LabelDot } from "./colours";
import { NodeName } from "./NodeName";
import { type Kind, neighboursQuery } from "./requests";
import { useNouns } from "./wording";

/** One kind of a node's neighbours: a count, which opens into a list. */
export function Neighbours({ id, kind }: { id: string; kind: Kind }) {
  const [open, setOpen] = useState(false);
  const noun = useNouns()(kind.label, kind.count === 1 ? "singular" : "plural");
  const verb = spaced(kind.type).toLowerCase();
  const tie = kind.direction === "out" ? `${verb} →` : `← ${verb}`;
  return (
    <li>
      <div className="inspector-kind">
        <button type="button" className="node-line" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight aria-hidden />
          <LabelDot label={kind.label} />
          <span className="clipped">{noun}</span>
          <span className="node-key clipped muted small">{tie}</span>
          <span className="pushed muted">{figure(kind.count)}</span>
        </button>
        <IconButton icon={Plus} label={`Add to the graph: ${noun}, ${verb}`} onClick={() => void expand(id, kind)} />
      </div>
      {open && <Pages id={id} kind={kind} />}
    </li>
  );
}

function Pages({ id, kind }: { id: string; kind: Kind }) {
  const query = useInfiniteQuery(neighboursQuery(id, kind));
  return (
    <div className="inspector-pages">
      {query.data?.pages.flatMap(({ nodes, edges }) =>
        nodes.slice(1).map((node) => {
          const ties = edges.filter((edge) => [edge.source, edge.target].includes(node.id));
          return (
            <button
              key={node.id}
              type="button"
              className="node-line"
              onClick={() => visit(node.id, { nodes: [...nodes.slice(0, 1), node], edges: ties })}
            >
              <NodeName node={node} />
            </button>
          );
        }),
      )}
      {query.isPending && <Loading />}
      {query.error && <Failure error={query.error} retry={() => void query.refetch()} />}
      {query.hasNextPage && (
        <Button kind="quiet" onClick={() => void query.fetchNextPage({ cancelRefetch: false })}>
          Show more
        </Button>
      )}
    </div>
  );
}
