/** Views are addressed after the #, query included: the paths are the API's, and names stay out of servers' logs. */

import { useSyncExternalStore } from "react";

const address = () => location.hash.slice(1) || "/";

export const wikiAddress = (id: string) => `/wiki/${encodeURIComponent(id)}`;
export const graphAddress = (id: string) => `/graph?${new URLSearchParams({ node: id })}`;

export function onNavigation(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** Goes to a view, from inside a component or not. */
export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** An address that was cut short within an escape, as in `%C3`, is no view's path. */
export function partsOf(location: string): { path?: string; id?: string } {
  const [, path, id] = location.split("/");
  try {
    return { path, id: id && decodeURIComponent(id) };
  } catch {
    return { path: location };
  }
}

function usePath(): [string, typeof navigate] {
  const path = useSyncExternalStore(onNavigation, () => address().replace(/\?.*/, ""));
  // The router decodes a percent sign, but not a slash. So an id is decoded again, and its own must survive that.
  return [path.replaceAll("%25", "%2525"), navigate];
}

function useQueryString(): string {
  return useSyncExternalStore(onNavigation, () => address().replace(/^[^?]*\??/, ""));
}

export const hashRouting = { hook: usePath, searchHook: useQueryString, hrefs: (href: string) => `#${href}` };
