import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { queries } from "../api/client";
import { Button } from "../design/Button";
import { Failure } from "../design/states";
import { useDesk } from "./draft";
import { savedQueries, saveQuery } from "./requests";

export function SaveForm({ onDone }: { onDone: () => void }) {
  const { draft, saved } = useDesk();
  const [typedName, setName] = useState(saved?.name ?? "");
  const [description, setDescription] = useState(saved?.description ?? "");
  const name = typedName.trim().toLowerCase().replace(/\s+/g, "-");
  const shelf = useQuery(savedQueries);
  const taken = shelf.data?.some((query) => query.name === name);
  const save = useMutation({
    mutationFn: () => saveQuery(name, description, draft),
    onSuccess() {
      useDesk.setState({ saved: { name, description } });
      void queries.invalidateQueries(savedQueries);
      onDone();
    },
  });

  return (
    <>
      <form
        className="row wrapping query-bar"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
        onKeyDown={(event) => event.key === "Escape" && onDone()}
      >
        <input
          className="field"
          aria-label="Name"
          placeholder="Name"
          value={typedName}
          onChange={(event) => setName(event.target.value)}
          required
          pattern="\s*[A-Za-z0-9][\w \-]*"
          title="Letters, digits, dashes and underscores"
          autoFocus
        />
        <input
          className="field wide"
          aria-label="Description"
          placeholder="What it shows"
          value={description}
          onChange={(event) => setDescription(event.target.value)}
        />
        <Button type="submit" disabled={save.isPending || shelf.isFetching}>
          {taken ? `Replace ${name}` : "Save for everyone"}
        </Button>
      </form>
      {save.error && <Failure error={save.error} />}
    </>
  );
}
