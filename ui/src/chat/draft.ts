import { create } from "zustand";
import { navigate } from "../shell/address";

/** A question from another view, which the conversation sends and clears. */
export const useDraft = create<{ question?: string }>(() => ({}));

/** Asks in the open chat or, from a view without one, in a new chat. */
export function askInChat(question: string): void {
  useDraft.setState({ question });
  if (!location.hash.startsWith("#/chat/")) navigate("/");
}
