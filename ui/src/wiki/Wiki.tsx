import { Loading } from "../design/states";

export function Wiki({ pageId }: { pageId: string | undefined }) {
  return <Loading>{pageId}</Loading>;
}
