import { useSyncExternalStore } from "react";

function watching(query: string): () => boolean {
  const media = matchMedia(query);
  const subscribe = (notify: () => void) => {
    media.addEventListener("change", notify);
    return () => media.removeEventListener("change", notify);
  };
  return function useMedia() {
    return useSyncExternalStore(subscribe, () => media.matches);
  };
}

export const usePhone = watching("(max-width: 760px)");
export const useReducedMotion = watching("(prefers-reduced-motion: reduce)");
export const useSystemDark = watching("(prefers-color-scheme: dark)");
