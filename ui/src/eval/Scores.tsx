import type { Schemas } from "../api/client";
import { Markdown } from "../design/Markdown";
import { Table } from "../design/Table";
import { capitalised, figure, spaced } from "../design/wording";

const VERDICTS = ["right", "partial", "declined", "wrong"] as const;
const TONES = { right: "good", partial: "warn", declined: "", wrong: "bad" };

const share = (count: number, of: number) => `${Number(((100 * count) / of).toFixed(1))}%`;
const known = (value: number | null | undefined, unit = "") => (value == null ? "Unknown" : figure(value) + unit);

export function Scores({ report: { total, kinds, results } }: { report: Schemas["Report"] }) {
  const misses = results.filter((result) => result.verdict !== "right");
  const figures = {
    Right: share(total.right, total.questions),
    Declined: share(total.declined, total.questions),
    Wrong: share(total.wrong, total.questions),
    "Median time": known(total.median_ms, " ms"),
    ...(total.tokens !== 0 && { Tokens: known(total.tokens), Cost: known(total.cost) }),
  };
  return (
    <>
      <dl className="eval-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="card">
            <dt className="muted small">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Table aria-label="Accuracy by kind">
        <thead>
          <tr>
            <th>Kind</th>
            <th>Accuracy</th>
            {VERDICTS.map((verdict) => (
              <th key={verdict} className="number">
                {capitalised(verdict)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(kinds).map(([kind, score]) => (
            <tr key={kind}>
              <td>{capitalised(spaced(kind))}</td>
              <td>
                <div className="row">
                  <progress aria-hidden max={score.questions} value={score.right} />
                  <span className="eval-share">{share(score.right, score.questions)}</span>
                </div>
              </td>
              {VERDICTS.map((verdict) => (
                <td key={verdict} className={score[verdict] ? "number" : "number muted"}>
                  {figure(score[verdict])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {misses.length > 0 && <h3>Not right</h3>}
      {misses.map((miss) => (
        <details key={miss.id} className="card eval-miss">
          <summary>
            <span className={`chip ${TONES[miss.verdict]}`}>{miss.verdict}</span> {miss.question}
            <p className="muted small">
              {miss.id}: {miss.reason}
            </p>
          </summary>
          <Markdown>{miss.answer}</Markdown>
        </details>
      ))}
    </>
  );
}
