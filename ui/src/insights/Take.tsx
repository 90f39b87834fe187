import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { api, body } from "../api/client";
import { type Format, FORMATS, saveDeck } from "../chat/files";
import { Button } from "../design/Button";
import { download } from "../design/download";
import { Failure } from "../design/states";

/** The company's insights or, with a `person`, their coaching, as a file. */
export function Take({ person }: { person?: string }) {
  const save = useMutation({
    async mutationFn(format: Format) {
      const request = person ? `Coach ${person}` : "Insights";
      const made = await body(api.POST("/ask", { body: { question: `${request} as a ${format} file`, fresh: false } }));
      if (made.status !== "answered") throw new Error(`No file could be made. ${made.answer}`);
      if (made.artifact_url) download(made.artifact_url, "");
      else saveDeck(request, made.answer);
    },
  });
  return (
    <div className="row wrapping" role="group" aria-label="Save as" aria-busy={save.isPending}>
      {(Object.keys(FORMATS) as Format[]).map((format) => (
        <Button key={format} kind="quiet" icon={Download} onClick={() => save.isPending || save.mutate(format)}>
          {FORMATS[format]}
        </Button>
      ))}
      {save.error && <Failure error={save.error} />}
    </div>
  );
}
