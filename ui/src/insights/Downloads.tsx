import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { api, body } from "../api/client";
import { type Format, FORMATS, saveFileOf } from "../chat/files";
import { Button } from "../design/Button";
import { Failure } from "../design/states";

/** The company's insights or, with a `person`, their coaching, as a file. */
export function Downloads({ person }: { person?: string }) {
  const save = useMutation({
    async mutationFn(format: Format) {
      const request = person ? `Coach ${person}` : "Insights";
      const made = await body(api.POST("/ask", { body: { question: `${request} as a ${format} file`, fresh: false } }));
      saveFileOf(made, request);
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
