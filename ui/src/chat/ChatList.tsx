import { useMutation } from "@tanstack/react-query";
import { MessagesSquare, Pencil, Search, SquarePen, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { Button, IconButton } from "../design/Button";
import { Dialog } from "../design/Dialog";
import { Empty, Failure, Pending } from "../design/states";
import { Ago } from "../design/time";
import { navigate } from "../shell/address";
import { type ChatSummary, deleteChat, renameChat, useChats } from "./chats";
import "./ChatList.css";

export function ChatList({ chatId }: { chatId: string | undefined }) {
  const [search, setSearch] = useState("");
  const chats = useChats(search.trim());
  return (
    <div className="chat-list">
      <Button icon={SquarePen} onClick={() => navigate("/")}>
        New chat
      </Button>
      <label className="chat-search">
        <Search aria-hidden />
        <input
          type="search"
          aria-label="Search chats"
          placeholder="Search chats"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </label>
      <Pending query={chats}>
        {(found) =>
          found.length ? (
            <ul>
              {found.map((chat) => (
                <Entry key={chat.id} chat={chat} isOpen={chat.id === chatId} />
              ))}
            </ul>
          ) : search ? (
            <Empty icon={Search} title="No chat matches" />
          ) : (
            <Empty icon={MessagesSquare} title="No chats yet">
              What you ask is kept here.
            </Empty>
          )
        }
      </Pending>
    </div>
  );
}

function Entry({ chat, isOpen }: { chat: ChatSummary; isOpen: boolean }) {
  const [action, setAction] = useState<"rename" | "delete">();
  const close = () => setAction(undefined);
  return (
    <li className="chat-entry">
      <Link href={`/chat/${encodeURIComponent(chat.id)}`} title={chat.title} aria-current={isOpen && "page"}>
        <span className="clipped">{chat.title}</span>
        <Ago time={chat.updated} />
      </Link>
      <div className="chat-entry-tools">
        <IconButton icon={Pencil} label={`Rename ${chat.title}`} onClick={() => setAction("rename")} />
        <IconButton icon={Trash2} label={`Delete ${chat.title}`} onClick={() => setAction("delete")} />
      </div>
      {action === "rename" && <Renaming chat={chat} close={close} />}
      {action === "delete" && <Deleting chat={chat} isOpen={isOpen} close={close} />}
    </li>
  );
}

function Renaming({ chat, close }: { chat: ChatSummary; close: () => void }) {
  const [title, setTitle] = useState(chat.title);
  const rename = useMutation({ mutationFn: () => renameChat(chat.id, title), onSuccess: close });
  return (
    <Dialog title="Rename chat" onClose={close}>
      <form
        className="dialog-body"
        onSubmit={(event) => {
          event.preventDefault();
          rename.mutate();
        }}
      >
        <input
          // React's autoFocus acts before the dialog opens; the attribute is what the dialog looks for.
          ref={(input) => input?.setAttribute("autofocus", "")}
          className="field"
          aria-label="Title"
          value={title}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTitle(event.target.value)}
        />
        {rename.error && <Failure error={rename.error} />}
        <Button type="submit" kind="primary" className="pushed" disabled={!title.trim()}>
          Rename
        </Button>
      </form>
    </Dialog>
  );
}

function Deleting({ chat, isOpen, close }: { chat: ChatSummary; isOpen: boolean; close: () => void }) {
  const remove = useMutation({
    mutationFn: () => deleteChat(chat.id),
    onSuccess: () => isOpen && navigate("/", { replace: true }),
  });
  return (
    <Dialog title="Delete this chat?" onClose={close}>
      <div className="dialog-body">
        <p>“{chat.title}” and its answers will be deleted for good.</p>
        {remove.error && <Failure error={remove.error} />}
        <div className="row pushed">
          <Button onClick={close}>Keep</Button>
          <Button kind="primary" disabled={remove.isPending} onClick={() => remove.mutate()}>
            Delete
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
