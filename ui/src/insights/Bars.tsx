import type { Schemas } from "../api/client";

/** With `marked`, the other bars recede. */
export function Bars({ bars, label, marked }: { bars: Schemas["Bar"][]; label: string; marked?: string }) {
  const longest = Math.max(...bars.map((bar) => bar.value ?? 0)) || 1;
  return (
    <dl className="bars" aria-label={label}>
      {bars.map(({ name, value, text }, place) => (
        <div key={place} className={marked === undefined ? undefined : marked === name ? "marked" : "receding"}>
          <dt className="clipped" title={name}>
            {name}
          </dt>
          <dd className="bar-track" aria-hidden>
            <span style={{ width: `${(100 * Math.max(value ?? 0, 0)) / longest}%` }} />
          </dd>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
