import { Loading } from "../design/states";

export function Workbench() {
  return <Loading>Workbench</Loading>;
}
