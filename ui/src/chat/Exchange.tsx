import { CircleHelp, CircleSlash, CloudOff, LoaderCircle, type LucideIcon, SearchX, TriangleAlert } from "lucide-react";
import { lazy, memo, Suspense } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { LabelDot } from "../graph/colours";
import { AnswerText } from "./AnswerText";
import { AnswerTools } from "./AnswerTools";
import { ask, type Stage, useAsking } from "./asking";
import type { Answer, Turn } from "./chats";
import { Deck } from "./Deck";
import { Provenance } from "./Provenance";
import { Questions } from "./Questions";
import "./Exchange.css";

const Chart = lazy(() => import("./Chart"));

const DECLINES: Record<Exclude<Answer["status"], "answered">, [LucideIcon, string]> = {
  not_found: [SearchX, "Not found"],
  not_available: [CircleSlash, "Not in any source"],
  ambiguous: [CircleHelp, "Needs a choice"],
  not_understood: [CircleHelp, "Not understood"],
  refused: [CircleSlash, "Not something this does"],
  invalid: [TriangleAlert, "Not a valid question"],
  unavailable: [CloudOff, "Unavailable just now"],
};

/** Past this many characters, large type hinders. */
const LONG_LEAD = 200;

const STAGES: Record<Stage, string> = {
  planning: "Reading the question",
  refreshing: "Checking the sources",
  querying: "Querying the graph",
};

type Props = { chatId: string; number: number; turn: Turn; isLast: boolean };

export const Exchange = memo(function Exchange({ chatId, number, turn: { question, answer }, isLast }: Props) {
  const stage = useAsking(chatId, ({ waiting }) => (waiting?.replaces === number ? waiting.stage : undefined));
  const isBusy = useAsking(chatId, (asking) => asking.waiting !== undefined);
  return (
    <article className="exchange">
      <h2 className="question">{question}</h2>
      <div
        className="answer"
        data-status={answer.status}
        data-long={answer.answer.split("\n", 1).join().length > LONG_LEAD}
      >
        {answer.status !== "answered" && <Decline status={answer.status} />}
        {answer.format === "html" ? <Deck html={answer.answer} /> : <AnswerText answer={answer} />}
      </div>
      {answer.chart && (
        <ErrorBoundary fallback={<p className="muted small">The chart could not be drawn.</p>}>
          <Suspense>
            <Chart spec={answer.chart} />
          </Suspense>
        </ErrorBoundary>
      )}
      {answer.stale && (
        <p className="stale row">
          <TriangleAlert aria-hidden />A source could not be read, so this may be out of date.
        </p>
      )}
      {isLast && <Choices chatId={chatId} answer={answer} />}
      <Provenance answer={answer} isBusy={isBusy} refresh={() => void ask(chatId, question, number)} />
      {stage && <Progress stage={stage} />}
      <AnswerTools chatId={chatId} number={number} question={question} answer={answer} />
      {isLast && (
        <Questions
          chatId={chatId}
          title={answer.status === "answered" ? "Ask next" : "You could ask"}
          questions={answer.suggestions.map((question) => ({ question }))}
        />
      )}
    </article>
  );
});

function Decline({ status }: { status: keyof typeof DECLINES }) {
  const [Icon, title] = DECLINES[status];
  return (
    <p className="decline row">
      <Icon aria-hidden />
      {title}
    </p>
  );
}

function Choices({ chatId, answer }: { chatId: string; answer: Answer }) {
  const choices = answer.choices.map(({ label, key, name, question }) => ({
    question,
    shown: (
      <>
        <LabelDot label={label} />
        <span>
          {name} {name !== key && <span className="muted small">{key}</span>}
        </span>
      </>
    ),
  }));
  return <Questions chatId={chatId} title="Choose one" questions={choices} />;
}

export function Progress({ stage }: { stage: Stage }) {
  return (
    <p className="row muted" role="status">
      <LoaderCircle className="spinning" aria-hidden />
      {STAGES[stage]}…
    </p>
  );
}
