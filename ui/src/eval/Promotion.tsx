import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { api, body, type Schemas } from "../api/client";
import { Button } from "../design/Button";
import { Dialog } from "../design/Dialog";
import { download } from "../design/download";
import { Markdown } from "../design/Markdown";
import { Failure } from "../design/states";

const EXAMPLE = "MATCH (n:Label) WHERE … RETURN count(n) AS total, collect(n) AS evidence";

export function Promotion({ declined, onClose }: { declined: Schemas["Declined"]; onClose: () => void }) {
  const { question, plan } = declined;
  const [typedName, setName] = useState("");
  const [cypher, setCypher] = useState("");
  const name = typedName
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
  const trial = useMutation({
    mutationFn: () => body(api.POST("/declined/promote", { body: { question, name, cypher: cypher.trim() || null } })),
  });

  return (
    <Dialog title="Promote to a template" wide onClose={onClose}>
      <form
        className="dialog-body promotion"
        onChange={() => trial.reset()}
        onSubmit={(event) => {
          event.preventDefault();
          trial.mutate();
        }}
      >
        <blockquote>{question}</blockquote>
        <label>
          Name
          <input className="field" value={typedName} onChange={(event) => setName(event.target.value)} required />
        </label>
        <label>
          {plan ? "Cypher, or nothing to use the model’s plan" : "Cypher"}
          <textarea
            className="field"
            rows={plan ? 3 : 6}
            placeholder={EXAMPLE}
            spellCheck={false}
            required={!plan}
            value={cypher}
            onChange={(event) => setCypher(event.target.value)}
          />
        </label>
        <div className="row">
          <Button type="submit" kind={trial.data ? "plain" : "primary"} disabled={trial.isPending}>
            {trial.isPending ? "Trying" : "Try it"}
          </Button>
        </div>
        {trial.error && <Failure error={trial.error} />}
        {trial.data && <Tried template={trial.data} />}
      </form>
    </Dialog>
  );
}

function Tried({ template: { file, text, answer } }: { template: Schemas["Promoted"] }) {
  return (
    <>
      <h3>It would answer</h3>
      <div className="card">
        <Markdown>{answer.answer}</Markdown>
        <p className="muted small">{answer.reading}</p>
      </div>
      <div className="row wrapping">
        <Button kind="primary" icon={Download} onClick={() => download(new Blob([text]), file)}>
          Download {file}
        </Button>
        <p className="muted">If that is right, put it in the company’s templates folder, and restart.</p>
      </div>
    </>
  );
}
