import { PanelLeft, PanelRight } from "lucide-react";
import { useEffect, useState } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { useSession } from "../api/session";
import { ChatList } from "../chat/ChatList";
import { Conversation } from "../chat/Conversation";
import { IconButton } from "../design/Button";
import { usePhone } from "../design/media";
import { GraphPane } from "../graph/GraphPane";
import { onNavigation } from "./address";
import "./Panes.css";

const ROOM_FOR_THREE = 1200;

const useOpen = create(persist(() => ({ chats: innerWidth >= ROOM_FOR_THREE, graph: true }), { name: "brain.panes" }));

type Side = "chats" | "graph";

/** Chats, the conversation and the graph: side by side, or one at a time on a phone. */
export function Panes({ chatId, graphOnly = false }: { chatId?: string; graphOnly?: boolean }) {
  const phone = usePhone();
  const open = useOpen();
  // The graph's routes need the key even where asking is public.
  const explores = useSession().data?.signed_in;
  const [covering, setCovering] = useState<Side>();
  useEffect(() => onNavigation(() => setCovering(undefined)), []);
  const shows = (side: Side) => (graphOnly ? side === "graph" : phone ? covering === side : open[side]);

  function toggle(side: Side) {
    if (phone) setCovering(covering === side ? undefined : side);
    else useOpen.setState({ [side]: !open[side] });
  }

  return (
    <div className="panes">
      <div className="pane-toggles" hidden={graphOnly}>
        <IconButton icon={PanelLeft} label="Chats" aria-expanded={shows("chats")} onClick={() => toggle("chats")} />
        <IconButton
          icon={PanelRight}
          label="Graph"
          hidden={!explores}
          aria-expanded={shows("graph")}
          onClick={() => toggle("graph")}
        />
      </div>
      {shows("chats") && (
        <section className="pane-chats" aria-label="Chats">
          <ChatList chatId={chatId} />
        </section>
      )}
      {!graphOnly && (
        <section className="pane-conversation" aria-label="Conversation" hidden={phone && covering !== undefined}>
          <Conversation chatId={chatId} />
        </section>
      )}
      {explores && shows("graph") && (
        <section className="pane-graph" aria-label="Graph">
          <GraphPane />
        </section>
      )}
    </div>
  );
}
