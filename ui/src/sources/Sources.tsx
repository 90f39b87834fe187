import { Loading } from "../design/states";

export function Sources() {
  return <Loading>Sources</Loading>;
}
