import { Link } from "wouter";
import { useSchema } from "../api/schema";
import { Dialog } from "../design/Dialog";
import { Table } from "../design/Table";
import { capitalised, spaced } from "../design/wording";
import { LabelDot } from "../graph/colours";
import type { GraphNode } from "../graph/store";
import { titleOf, useNouns, wordedValue } from "../graph/wording";
import { graphAddress } from "../shell/address";
import type { Answer } from "./chats";

/** The part of an answer's evidence that one source gave. */
export function Records({ source, answer, close }: { source: string; answer: Answer; close: () => void }) {
  const records = answer.evidence?.nodes.filter((node) => node.source === source) ?? [];
  const labels = [...new Set(records.map((node) => node.label))];
  return (
    <Dialog title={`Records from ${source}`} wide onClose={close}>
      <div className="dialog-body records">
        <p className="muted">
          {records.length
            ? "As they were when the question was answered."
            : "This source was read, but none of its records is in the evidence."}
          {answer.evidence?.truncated && " The answer rests on more records than its evidence keeps."}
        </p>
        {labels.map((label) => (
          <RecordTable key={label} label={label} records={records.filter((node) => node.label === label)} />
        ))}
      </div>
    </Dialog>
  );
}

function RecordTable({ label, records }: { label: string; records: GraphNode[] }) {
  const noun = useNouns();
  const declared = useSchema().data?.labels[label]?.properties;
  const names = [...new Set(records.flatMap((node) => Object.keys(node.properties)))].sort();
  return (
    <Table>
      <thead>
        <tr>
          <th>
            <span className="row">
              <LabelDot label={label} /> {noun(label, "plural")} ({records.length})
            </span>
          </th>
          {names.map((name) => (
            <th key={name}>{capitalised(spaced(name))}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {records.map((node) => (
          <tr key={node.id}>
            <td>
              <Link href={graphAddress(node.id)}>{titleOf(node)}</Link>
            </td>
            {names.map((name) => (
              <td key={name}>
                {node.properties[name] == null ? (
                  <span className="muted">unknown</span>
                ) : (
                  wordedValue(node, name, declared?.[name])
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
