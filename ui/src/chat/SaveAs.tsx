import { useMutation } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import { Button } from "../design/Button";
import { Failure } from "../design/states";
import { type Answer, questionsUpTo } from "./chats";
import { type Format, FORMATS, saveAs } from "./files";

export function SaveAs({ chatId, number, answer }: { chatId: string; number: number; answer: Answer }) {
  const save = useMutation({ mutationFn: (format: Format) => saveAs(format, questionsUpTo(chatId, number), answer) });
  return (
    <>
      <div className="row wrapping" role="group" aria-label="Save as" aria-busy={save.isPending}>
        {(Object.keys(FORMATS) as Format[]).map((format) => (
          <Button key={format} aria-disabled={save.isPending} onClick={() => save.isPending || save.mutate(format)}>
            {save.isPending && save.variables === format && <LoaderCircle className="spinning" aria-hidden />}
            {FORMATS[format]}
          </Button>
        ))}
      </div>
      {save.error && <Failure error={save.error} />}
    </>
  );
}
