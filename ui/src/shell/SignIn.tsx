import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, queries } from "../api/client";
import { Button } from "../design/Button";
import mark from "../design/mark.svg";
import { Failure } from "../design/states";
import "./SignIn.css";

export function SignIn({ company, onDone }: { company: string; onDone?: () => void }) {
  const [key, setKey] = useState("");
  const signIn = useMutation({
    mutationFn: () => api.POST("/session", { body: { key: key.trim() } }),
    onSuccess: () => queries.resetQueries().then(onDone),
  });

  return (
    <form
      className="sign-in card"
      onSubmit={(event) => {
        event.preventDefault();
        signIn.mutate();
      }}
    >
      <img src={mark} alt="" width={40} height={40} />
      <h1>Sign in to {company}</h1>
      <p className="muted">Enter your API key once. This browser keeps a cookie, not the key.</p>
      <label>
        API key
        <input
          className="field"
          type="password"
          autoComplete="current-password"
          autoFocus
          required
          value={key}
          onChange={(event) => setKey(event.target.value)}
        />
      </label>
      {signIn.error && <Failure error={signIn.error} />}
      <Button type="submit" kind="primary" disabled={signIn.isPending}>
        Sign in
      </Button>
    </form>
  );
}
