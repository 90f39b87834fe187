import type { Schemas } from "../api/client";
import { Table } from "../design/Table";
import { EntryLink } from "./EntryLink";

/** Each with the words that state it. `about` is the page that they are on, which needs no link. */
export function Facts({ title, facts, about }: { title: string; facts: Schemas["StatedFact"][]; about?: string }) {
  if (!facts.length) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <Table className="wiki-facts">
        <thead>
          <tr>
            <th>Fact</th>
            <th>Value</th>
            <th>Stated as</th>
          </tr>
        </thead>
        <tbody>
          {facts.map(({ subject, document, property, value, section, quote }, at) => (
            <tr key={at}>
              <td>
                <p className="muted">{property}</p>
                {subject.id !== about && <EntryLink entry={subject} />}
              </td>
              <td>{value}</td>
              <td>
                <q>{quote}</q>
                <p className="muted small">
                  {document.id !== about && <EntryLink entry={{ ...document, name: document.key }} />} {section}
                </p>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </section>
  );
}
