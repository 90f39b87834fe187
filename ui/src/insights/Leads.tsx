import { MessageSquare, Waypoints } from "lucide-react";
import type { Schemas } from "../api/client";
import { askInChat } from "../chat/draft";
import { light } from "../graph/store";
import { navigate } from "../shell/address";

type Props = Pick<Schemas["Action"], "title" | "evidence" | "follow_ups">;

/** Where a finding leads: to its evidence in the graph, or to a question. */
export function Leads({ title, evidence, follow_ups }: Props) {
  function open() {
    light(evidence, title);
    navigate("/graph");
  }
  return (
    <footer className="leads">
      {evidence.nodes.length > 0 && (
        <button type="button" className="chip" onClick={open}>
          <Waypoints aria-hidden />
          Evidence
        </button>
      )}
      {follow_ups.map((question) => (
        <button key={question} type="button" className="chip" onClick={() => askInChat(question)}>
          <MessageSquare aria-hidden />
          {question}
        </button>
      ))}
    </footer>
  );
}

export function Cautions({ texts }: { texts: string[] }) {
  return texts.map((text) => (
    <p key={text} className="caution">
      {text}
    </p>
  ));
}
