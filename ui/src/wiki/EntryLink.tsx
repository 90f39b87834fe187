import { Link } from "wouter";
import type { Schemas } from "../api/client";
import { LabelDot } from "../graph/colours";
import { wikiAddress } from "../shell/address";
import "./EntryLink.css";

/** A node, as a link to its page. */
export function EntryLink({ entry, current }: { entry: Schemas["Entry"]; current?: boolean }) {
  const { id, label, key, name } = entry;
  return (
    <Link className="entry-link" href={wikiAddress(id)} title={`${label} ${key}`} aria-current={current && "page"}>
      <LabelDot label={label} />
      <span>
        <span>{name}</span> {name !== key && <small className="muted">{key}</small>}
      </span>
    </Link>
  );
}
