import { Loading } from "../design/states";

export function ChatList({ chatId }: { chatId: string | undefined }) {
  return <Loading>{chatId}</Loading>;
}
