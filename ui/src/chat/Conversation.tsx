import { MessageSquareOff } from "lucide-react";
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { Link } from "wouter";
import { ApiError } from "../api/client";
import { Empty, Failure, Pending } from "../design/states";
import { light } from "../graph/store";
import { ask, useAsking } from "./asking";
import { type Turn, useTurns } from "./chats";
import { Composer } from "./Composer";
import { useDraft } from "./draft";
import { Exchange, Progress } from "./Exchange";
import { Welcome } from "./Welcome";
import "./Conversation.css";

export function Conversation({ chatId }: { chatId: string | undefined }) {
  const turns = useTurns(chatId);
  const failure = useAsking(chatId, (asking) => asking.failure);
  const isLoaded = turns.data !== undefined;
  const drafted = useDraft((draft) => draft.question);

  const lightLatest = useEffectEvent(() => light(turns.data?.at(-1)?.answer.evidence));
  useEffect(() => lightLatest(), [chatId, isLoaded]);

  useEffect(() => {
    const { question } = useDraft.getState();
    if (!question || !isLoaded) return;
    useDraft.setState({ question: undefined });
    void ask(chatId, question);
  }, [drafted, chatId, isLoaded]);

  if (!isLoaded && turns.error instanceof ApiError && turns.error.status === 404) {
    return (
      <Empty icon={MessageSquareOff} title="There is no such chat">
        It may have been deleted. <Link href="/">Start a new one</Link>
      </Empty>
    );
  }
  return (
    <div className="conversation">
      <Pending query={turns}>{(data) => <Thread key={chatId} chatId={chatId} turns={data} />}</Pending>
      <div className="conversation-foot">
        {failure && <Failure error={failure} />}
        <Composer chatId={chatId} isReady={isLoaded} />
      </div>
    </div>
  );
}

function Thread({ chatId, turns }: { chatId: string | undefined; turns: Turn[] }) {
  const waiting = useAsking(chatId, (asking) => asking.waiting);
  const next = waiting?.replaces === undefined ? waiting : undefined;
  const thread = useRef<HTMLDivElement>(null);

  // To the start of the last exchange, since an answer begins with what matters.
  useLayoutEffect(() => {
    thread.current?.scrollTo({ top: (thread.current.lastElementChild as HTMLElement).offsetTop });
  }, [turns.length, next?.question]);

  if (!chatId || (!turns.length && !next)) return <Welcome chatId={chatId} />;
  return (
    <div ref={thread} className="thread" role="log" aria-label="Questions and answers" tabIndex={0}>
      <h1 className="unseen">Conversation</h1>
      {turns.map((turn, number) => (
        <Exchange key={number} chatId={chatId} number={number} turn={turn} isLast={number === turns.length - 1} />
      ))}
      {next && (
        <div className="exchange">
          <h2 className="question">{next.question}</h2>
          <Progress stage={next.stage} />
        </div>
      )}
    </div>
  );
}
