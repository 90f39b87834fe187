import { useQuery } from "@tanstack/react-query";
import { BookOpen, EyeOff, MessageCircleQuestion, Pin, Route, Share2, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link } from "wouter";
import { useSchema } from "../api/schema";
import { askInChat } from "../chat/draft";
import { Button, IconButton } from "../design/Button";
import { Pending } from "../design/states";
import { Ago } from "../design/time";
import { capitalised, spaced } from "../design/wording";
import { wikiAddress } from "../shell/address";
import { expand, startPath } from "./actions";
import { LabelDot } from "./colours";
import { Neighbours } from "./Neighbours";
import { detailsQuery } from "./requests";
import { type GraphNode, hide, select, togglePin, useGraph } from "./store";
import { useNouns, wordedValue } from "./wording";
import "./Inspector.css";

const LONGEST_BESIDE_ITS_NAME = 80;

/** Shows the node as the picture holds it, until the server's fuller and newer one arrives. */
export function Inspector({ held }: { held: GraphNode }) {
  const details = useQuery(detailsQuery(held.id));
  const node = details.data?.node ?? held;
  const { id } = node;
  const pinned = useGraph((state) => state.pinned.has(id));
  const noun = useNouns();
  const panel = useRef<HTMLElement>(null);

  // The keyboard comes here, and goes back to where it was.
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body) opener?.focus();
    };
  }, []);

  return (
    <section className="inspector" aria-label="Inspector" ref={panel} tabIndex={-1}>
      <header>
        <div className="row">
          <LabelDot label={node.label} />
          <span className="eyebrow">{noun(node.label)}</span>
          {node.key !== node.name && <span className="clipped muted small">{node.key}</span>}
          <IconButton className="pushed" icon={X} label="Close the inspector" onClick={() => select(undefined)} />
        </div>
        <h2>{node.name}</h2>
        <p className="muted small">
          From {node.source},{" "}
          {node.as_of ? (
            <>
              checked <Ago time={node.as_of} />
            </>
          ) : (
            "age unknown"
          )}
        </p>
        <div className="inspector-actions">
          <Button icon={Share2} onClick={() => void expand(id)}>
            Expand
          </Button>
          <Button icon={Route} title="Find the shortest path to another node" onClick={() => startPath(id)}>
            Path
          </Button>
          <IconButton icon={Pin} label="Pin" aria-pressed={pinned} onClick={() => togglePin(id)} />
          <IconButton icon={EyeOff} label="Hide" onClick={() => hide(id)} />
          <Link className="button quiet" href={wikiAddress(id)}>
            <BookOpen aria-hidden />
            Wiki
          </Link>
        </div>
      </header>
      <div className="inspector-parts">
        <Properties node={node} />
        <Pending query={details}>
          {({ questions, neighbours }) => (
            <div>
              {questions.length > 0 && <h3 className="eyebrow">Ask</h3>}
              {questions.map((question) => (
                <button
                  key={question}
                  type="button"
                  className="node-line inspector-question"
                  onClick={() => askInChat(question)}
                >
                  <MessageCircleQuestion aria-hidden />
                  {question}
                </button>
              ))}
              {neighbours.length > 0 && <h3 className="eyebrow">Linked to</h3>}
              <ul>
                {neighbours.map((kind) => (
                  <Neighbours key={`${kind.type} ${kind.direction} ${kind.label}`} id={id} kind={kind} />
                ))}
              </ul>
            </div>
          )}
        </Pending>
      </div>
    </section>
  );
}

function Properties({ node }: { node: GraphNode }) {
  const label = useSchema().data?.labels[node.label];
  const declared = label?.properties ?? {};
  const names = [...new Set([...Object.keys(declared), ...Object.keys(node.properties)])].filter(
    (name) => name in node.properties,
  );
  if (!names.length) return null;
  return (
    <div>
      <h3 className="eyebrow">Properties</h3>
      <dl>
        {names.map((name) => {
          const value = wordedValue(node, name, declared[name]);
          const long = value.length > LONGEST_BESIDE_ITS_NAME;
          return (
            <div key={name} className={long ? "long" : undefined}>
              <dt title={declared[name]?.meaning}>{capitalised(label?.captions[name] ?? spaced(name))}</dt>
              <dd tabIndex={long ? 0 : undefined}>{value}</dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
