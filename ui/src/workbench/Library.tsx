import { useMutation, useQuery } from "@tanstack/react-query";
import { Bookmark, FileCode, History as HistoryIcon, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, queries, type Schemas } from "../api/client";
import { Button, IconButton } from "../design/Button";
import { usePhone } from "../design/media";
import { Empty, Failure, Pending } from "../design/states";
import { Ago } from "../design/time";
import { draftOf, load, useDesk } from "./draft";
import { savedQueries, saveQuery, templates } from "./requests";
import { SchemaList } from "./SchemaList";
import "./Library.css";

const SHELVES = { Schema: SchemaList, Templates, Saved, History };
type ShelfName = keyof typeof SHELVES;

/** What a query can start from. */
export function Library() {
  // On a phone it lies above the editor, so it folds away.
  const phone = usePhone();
  const [open, setOpen] = useState<ShelfName | undefined>(phone ? undefined : "Schema");
  const Shelf = open && SHELVES[open];
  return (
    <aside className="library" aria-label="Library">
      <div className="library-tabs">
        {(Object.keys(SHELVES) as ShelfName[]).map((name) => (
          <Button
            key={name}
            kind="quiet"
            aria-pressed={name === open}
            onClick={() => setOpen(phone && name === open ? undefined : name)}
          >
            {name}
          </Button>
        ))}
      </div>
      {Shelf && (
        <div className="library-shelf">
          <Shelf />
        </div>
      )}
    </aside>
  );
}

function Item(props: { title: ReactNode; note: ReactNode; current?: boolean; onOpen: () => void; action?: ReactNode }) {
  return (
    <div className="library-item">
      <button type="button" aria-current={props.current} onClick={props.onOpen}>
        {props.title}
        <span className="muted small">{props.note}</span>
      </button>
      {props.action}
    </div>
  );
}

function Templates() {
  const chosen = useDesk((desk) => desk.template);
  return (
    <Pending query={useQuery(templates)}>
      {(all) =>
        all.length ? (
          all.map(({ name, purpose }) => (
            <Item
              key={name}
              title={name}
              note={purpose}
              current={name === chosen}
              onOpen={() => useDesk.setState({ template: name, run: undefined })}
            />
          ))
        ) : (
          <Empty icon={FileCode} title="This company has no templates" />
        )
      }
    </Pending>
  );
}

function Saved() {
  const chosen = useDesk((desk) => desk.saved?.name);
  const onSettled = () => queries.invalidateQueries(savedQueries);
  const remove = useMutation({
    mutationFn: async (query: Schemas["Saved"]) => {
      await api.DELETE("/queries/{name}", { params: { path: { name: query.name } } });
      return query;
    },
    onSettled,
  });
  const restore = useMutation({
    mutationFn: (gone: Schemas["Saved"]) =>
      saveQuery(gone.name, gone.description, draftOf(gone.query, gone.parameters)),
    onSuccess: () => remove.reset(),
    onSettled,
  });
  const error = remove.error ?? restore.error;
  return (
    <>
      {error && <Failure error={error} />}
      {remove.data && (
        <div className="row library-undo" role="status">
          <span className="clipped">Deleted {remove.data.name}</span>
          <Button className="pushed" onClick={() => restore.mutate(remove.data)}>
            Undo
          </Button>
        </div>
      )}
      <Pending query={useQuery(savedQueries)}>
        {(all) =>
          all.length ? (
            all.map((saved) => (
              <Item
                key={saved.name}
                title={saved.name}
                note={saved.description}
                current={saved.name === chosen}
                onOpen={() => load(draftOf(saved.query, saved.parameters), saved)}
                action={
                  <IconButton icon={Trash2} label={`Delete ${saved.name}`} onClick={() => remove.mutate(saved)} />
                }
              />
            ))
          ) : (
            <Empty icon={Bookmark} title="No saved queries">
              Save one to share it with your team.
            </Empty>
          )
        }
      </Pending>
    </>
  );
}

function History() {
  const history = useDesk((desk) => desk.history);
  if (!history.length) {
    return (
      <Empty icon={HistoryIcon} title="No history">
        Your queries are kept here, in this browser.
      </Empty>
    );
  }
  return (
    <>
      {history.map((past) => (
        <Item
          key={past.cypher + past.parameters}
          title={<code>{past.cypher}</code>}
          note={<Ago time={past.time} />}
          onOpen={() => load(past)}
        />
      ))}
      <Button kind="quiet" icon={Trash2} onClick={() => useDesk.setState({ history: [] })}>
        Clear the history
      </Button>
    </>
  );
}
