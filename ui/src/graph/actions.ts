import { api, body } from "../api/client";
import { add } from "./store";

export async function expand(id: string): Promise<void> {
  add(await body(api.GET("/graph/neighbours", { params: { query: { id } } })));
}
