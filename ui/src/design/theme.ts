import { create } from "zustand";
import { persist } from "zustand/middleware";
import { useSystemDark } from "./media";

export type Theme = "light" | "dark";

const useChoice = create<{ theme?: Theme }>()(persist(() => ({}), { name: "brain.theme" }));

/** The system's, until the user chooses. */
export function useTheme(): Theme {
  const system = useSystemDark() ? "dark" : "light";
  return useChoice((choice) => choice.theme) ?? system;
}

export function chooseTheme(theme: Theme): void {
  useChoice.setState({ theme });
}
