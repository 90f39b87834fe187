/** Views are addressed after the #, query included: the paths are the API's, and names stay out of servers' logs. */

import { useSyncExternalStore } from "react";

const address = () => location.hash.slice(1) || "/";

function subscribe(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** Goes to a view, from inside a component or not. */
export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

function usePath(): [string, typeof navigate] {
  return [useSyncExternalStore(subscribe, () => address().replace(/\?.*/, "")), navigate];
}

function useQueryString(): string {
  return useSyncExternalStore(subscribe, () => address().replace(/^[^?]*\??/, ""));
}

export const hashRouting = { hook: usePath, searchHook: useQueryString, hrefs: (href: string) => `#${href}` };
