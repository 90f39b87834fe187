import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { ask, useAsking } from "./asking";

type Props = { chatId: string | undefined; title: string; questions: { question: string; shown?: ReactNode }[] };

/** Questions that one press asks. */
export function Questions({ chatId, title, questions }: Props) {
  const isBusy = useAsking(chatId, (asking) => asking.waiting !== undefined);
  if (!questions.length) return null;
  return (
    <div className="questions" role="group" aria-label={title}>
      <p className="eyebrow">{title}</p>
      {questions.map(({ question, shown }) => (
        <button key={question} type="button" disabled={isBusy} onClick={() => void ask(chatId, question)}>
          {shown ?? question}
          <ArrowRight className="pushed" aria-hidden />
        </button>
      ))}
    </div>
  );
}
