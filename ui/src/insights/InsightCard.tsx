import type { Schemas } from "../api/client";
import { figure } from "../design/wording";
import { Bars } from "./Bars";
import { Cautions, Leads } from "./Leads";

type Card = Schemas["Card"];

const LEVELS: Record<Card["level"], [name: string, tone: string]> = {
  urgent: ["Act now", "bad"],
  watch: ["Watch", "warn"],
  unknown: ["Data missing", ""],
  news: ["News", ""],
  clear: ["Checked", "good"],
};

export function InsightCard({ card }: { card: Card }) {
  const [level, tone] = LEVELS[card.level];
  return (
    <article className={`card insight level-${card.level}`} aria-label={card.title}>
      <header>
        <h2>{card.title}</h2>
        <span className={`chip ${tone}`}>{level}</span>
      </header>
      <p className="insight-figure">{card.figure}</p>
      <p>{card.headline}</p>
      <Cautions texts={card.gaps} />
      {card.bars.length > 0 && (
        <div>
          <p className="eyebrow">{card.breakdown}</p>
          <Bars bars={card.bars} label={card.breakdown} />
        </div>
      )}
      {card.excerpt && <Excerpt title={card.title} {...card.excerpt} />}
      <p className="muted small definition">{card.definition}</p>
      <Leads {...card} />
    </article>
  );
}

function Excerpt({ title, columns, is_numeric, rows, total }: Schemas["Excerpt"] & { title: string }) {
  const align = (place: number) => (is_numeric[place] ? "number" : undefined);
  return (
    <details>
      <summary>{rows.length < total ? `First ${rows.length} of ${figure(total)} rows` : "All rows"}</summary>
      <div className="insight-rows" role="region" aria-label={`Rows of ${title}`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column, place) => (
                <th key={place} className={align(place)}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, number) => (
              <tr key={number}>
                {row.map((cell, place) => (
                  <td key={place} className={align(place)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
