import { useMutation } from "@tanstack/react-query";
import { Code, Download, ScanText, SquareTerminal, Waypoints } from "lucide-react";
import { useState } from "react";
import { useMay } from "../api/session";
import { Button } from "../design/Button";
import { CopyButton } from "../design/CopyButton";
import { Failure } from "../design/states";
import { light, type Subgraph, useGraph } from "../graph/store";
import { RunLink } from "../runs/RunLink";
import { openInWorkbench } from "../workbench/draft";
import type { Answer } from "./chats";
import { rowsKept, saveTable } from "./csv";
import { canSaveAs, saveDeck } from "./files";
import { SaveAs } from "./SaveAs";

type Props = { chatId: string; number: number; question: string; answer: Answer };

export function AnswerTools({ chatId, number, question, answer }: Props) {
  const { evidence, queries, table } = answer;
  const [showsCypher, setShowsCypher] = useState(false);
  const [showsFormats, setShowsFormats] = useState(false);
  const save = useMutation({ mutationFn: saveTable });
  const isDeck = answer.format === "html";
  if (answer.status !== "answered" && !queries.length && !evidence?.nodes.length) {
    return (
      <div className="row answer-tools">
        <RunLink run={answer.run} />
      </div>
    );
  }

  return (
    <>
      {answer.reading && (
        <p className="reading muted small">
          <ScanText aria-hidden />
          <span>Read as: {answer.reading}</span>
        </p>
      )}
      <div className="row wrapping answer-tools">
        {evidence && evidence.nodes.length > 0 && <EvidenceButton evidence={evidence} />}
        {queries.length > 0 && (
          <Button kind="quiet" icon={Code} aria-expanded={showsCypher} onClick={() => setShowsCypher(!showsCypher)}>
            Cypher
          </Button>
        )}
        {canSaveAs(answer) && (
          <Button
            kind="quiet"
            icon={Download}
            aria-expanded={showsFormats}
            onClick={() => setShowsFormats(!showsFormats)}
          >
            Save as
          </Button>
        )}
        {table && !canSaveAs(answer) && (
          <Button kind="quiet" icon={Download} onClick={() => save.mutate({ question, table, evidence })}>
            CSV <span className="count">{rowsKept(table)}</span>
          </Button>
        )}
        {isDeck && (
          <Button kind="quiet" icon={Download} onClick={() => saveDeck(question, answer.answer)}>
            Save the deck
          </Button>
        )}
        {answer.artifact_url && (
          <a className="button primary" href={answer.artifact_url} download>
            <Download aria-hidden /> Download the file
          </a>
        )}
        <RunLink run={answer.run} />
        {!isDeck && <CopyButton label="Copy the answer" text={answer.answer} />}
      </div>
      {showsFormats && <SaveAs chatId={chatId} number={number} answer={answer} />}
      {save.error && <Failure error={save.error} />}
      {showsCypher && queries.map((query, number) => <Query key={number} {...query} />)}
    </>
  );
}

function EvidenceButton({ evidence }: { evidence: Subgraph }) {
  const { nodes, truncated } = evidence;
  const isLit = useGraph(({ lit }) => lit?.nodes.size === nodes.length && nodes.every(({ id }) => lit.nodes.has(id)));
  return (
    <Button
      kind="quiet"
      icon={Waypoints}
      title={`Light up ${truncated ? "a sample of " : ""}the evidence in the graph`}
      aria-pressed={isLit}
      onClick={() => light(isLit ? undefined : evidence)}
    >
      Evidence{" "}
      <span className="count">
        {nodes.length}
        {truncated && "+"}
      </span>
    </Button>
  );
}

function Query({ cypher, parameters }: Answer["queries"][number]) {
  const mayQuery = useMay("analyst");
  return (
    <div className="ran-query">
      <pre tabIndex={0}>
        {cypher.trim()}
        {Object.keys(parameters).length > 0 && <span className="muted">{`\n\n// ${JSON.stringify(parameters)}`}</span>}
      </pre>
      <div className="row">
        {mayQuery && (
          <Button kind="quiet" icon={SquareTerminal} onClick={() => openInWorkbench(cypher, parameters)}>
            Open in the workbench
          </Button>
        )}
        <CopyButton label="Copy the Cypher" text={cypher} />
      </div>
    </div>
  );
}
