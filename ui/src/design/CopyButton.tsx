import { useMutation } from "@tanstack/react-query";
import { Check, Copy } from "lucide-react";
import { IconButton } from "./Button";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(text) });
  return (
    <>
      <IconButton
        icon={copy.isSuccess ? Check : Copy}
        label={label}
        onClick={() => copy.mutate()}
        onBlur={copy.reset}
      />
      <span role="status" className={copy.isError ? "chip bad" : "unseen"}>
        {copy.isSuccess && "Copied"}
        {copy.isError && "The browser refused. Select the text to copy it."}
      </span>
    </>
  );
}
