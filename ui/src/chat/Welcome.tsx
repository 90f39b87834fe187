import { useSession } from "../api/session";
import mark from "../design/mark.svg";
import { Questions } from "./Questions";

const MOST_EXAMPLES = 6;

export function Welcome({ chatId }: { chatId: string | undefined }) {
  const session = useSession().data;
  const examples = session?.examples?.slice(0, MOST_EXAMPLES) ?? [];
  return (
    <div className="welcome">
      <img src={mark} alt="" width={40} height={40} />
      <h1>What would you like to know{session && ` about ${session.company}`}?</h1>
      <p className="muted">
        Every answer comes from the company’s own records and shows its evidence. When they cannot tell, it says so.
      </p>
      <Questions chatId={chatId} title="Try asking" questions={examples.map((question) => ({ question }))} />
    </div>
  );
}
