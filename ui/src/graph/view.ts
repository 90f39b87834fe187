import { create } from "zustand";
import { persist } from "zustand/middleware";

function probeWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

export const hasWebGL = probeWebGL();

const useChoice = create(persist(() => ({ listed: false }), { name: "brain.graph" }));

/** Whether the nodes are listed, by choice or for lack of WebGL, rather than drawn. */
export const useListed = () => useChoice((choice) => choice.listed) || !hasWebGL;

export const chooseList = (listed: boolean) => useChoice.setState({ listed });
