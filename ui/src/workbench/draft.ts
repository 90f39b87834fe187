import { create } from "zustand";
import { persist } from "zustand/middleware";
import { navigate } from "../shell/address";

/** What is in the editor. The parameters are JSON as typed, which may be unfinished. */
export interface Draft {
  cypher: string;
  parameters: string;
}

export const useWorkbenchDraft = create<Draft>()(
  persist(() => ({ cypher: "", parameters: "" }), { name: "brain.workbench" }),
);

export function openInWorkbench(cypher: string, parameters: object = {}): void {
  useWorkbenchDraft.setState({ cypher, parameters: JSON.stringify(parameters, null, 2) });
  navigate("/workbench");
}
