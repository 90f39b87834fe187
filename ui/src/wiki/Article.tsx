import { useQuery } from "@tanstack/react-query";
import { Waypoints } from "lucide-react";
import { Link } from "wouter";
import { api, body, type Schemas } from "../api/client";
import { isMarkdown, Markdown } from "../design/Markdown";
import { Pending } from "../design/states";
import { figure } from "../design/wording";
import { LabelDot } from "../graph/colours";
import { useNouns } from "../graph/wording";
import { graphAddress } from "../shell/address";
import { EntryLink } from "./EntryLink";
import { Facts } from "./Facts";

const FRONT_MATTER = /^---\n[^]*?\n---\n/;

export function Article({ id }: { id: string }) {
  const noun = useNouns();
  const query = useQuery({
    queryKey: ["wiki", "page", id],
    queryFn: () => body(api.GET("/wiki/page", { params: { query: { id } } })),
  });
  return (
    <Pending query={query}>
      {({ entry, aliases, details, facts, links, text }) => (
        <article className="wiki-article">
          <header className="row wrapping">
            <div>
              <p className="row eyebrow">
                <LabelDot label={entry.label} />
                {noun(entry.label)}
              </p>
              <h1>{entry.name}</h1>
              {aliases.length > 0 && <p className="muted">Also called {aliases.join(", ")}</p>}
            </div>
            <Link className="button" href={graphAddress(id)}>
              <Waypoints aria-hidden />
              Show in the graph
            </Link>
          </header>
          <div className="wiki-body">
            <dl className="card wiki-details">
              {Object.entries(details).map(([name, value]) => (
                <div key={name}>
                  <dt className="muted small">{name}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
            <Facts title="Conflicts" facts={facts.filter((fact) => fact.disputed)} about={id} />
            {text && (
              <section className="card wiki-text" aria-label="Text">
                {isMarkdown(details.file) ? (
                  <Markdown components={{ h1: "h2", h2: "h3" }}>{text.replace(FRONT_MATTER, "")}</Markdown>
                ) : (
                  <p>{text}</p>
                )}
              </section>
            )}
            <Facts title="Facts" facts={facts.filter((fact) => !fact.disputed)} about={id} />
          </div>
          <div className="wiki-links">
            <Links title="Links" id={id} groups={links.filter((group) => group.outgoing)} />
            <Links title="Backlinks" id={id} groups={links.filter((group) => !group.outgoing)} />
          </div>
        </article>
      )}
    </Pending>
  );
}

function Links({ title, id, groups }: { title: string; id: string; groups: Schemas["Links"][] }) {
  const noun = useNouns();
  if (!groups.length) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {groups.map(({ verb, entries, total }, at) => (
        <div key={at}>
          <h3 className="row">
            {noun(entries[0]!.label, total === 1 ? "singular" : "plural")}
            <span className="muted clipped">{verb}</span>
            <span className="muted pushed">{figure(total)}</span>
          </h3>
          {entries.map((entry) => (
            <EntryLink key={entry.id} entry={entry} />
          ))}
          {total > entries.length && (
            <Link href={graphAddress(id)}>{figure(total - entries.length)} more in the graph</Link>
          )}
        </div>
      ))}
    </section>
  );
}
