import { Loading } from "../design/states";

export function GraphPane() {
  return <Loading>Graph</Loading>;
}
