import { useSchema } from "../api/schema";
import { Pending } from "../design/states";
import { LabelDot } from "../graph/colours";
import { draftOf, load } from "./draft";

export function SchemaList() {
  return (
    <Pending query={useSchema()}>
      {({ labels, relationships }) =>
        Object.entries(labels).map(([label, { meaning, properties }]) => (
          <details key={label} className="schema-label">
            <summary className="row">
              <LabelDot label={label} />
              {label}
            </summary>
            <div className="small">
              <p className="muted">{meaning}</p>
              {Object.entries(properties).map(([name, { type, meaning }]) => (
                <p key={name} className="row" title={meaning}>
                  <code className="clipped">{name}</code>
                  <span className="muted pushed">{type}</span>
                </p>
              ))}
              {relationships
                .filter(({ start, end }) => start === label || end === label)
                .map(({ start, type, end, meaning }) => (
                  <button
                    key={start + type + end}
                    type="button"
                    className="chip"
                    title={meaning}
                    onClick={() =>
                      load(draftOf(`MATCH path = (:${start})-[:${type}]->(:${end})\nRETURN path LIMIT 25`))
                    }
                  >
                    {start === label ? `${type} → ${end}` : `${type} ← ${start}`}
                  </button>
                ))}
            </div>
          </details>
        ))
      }
    </Pending>
  );
}
