import { Loading } from "../design/states";

export function Conversation({ chatId }: { chatId: string | undefined }) {
  return <Loading>{chatId}</Loading>;
}
