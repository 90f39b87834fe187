import { useLayoutEffect } from "react";
import type { Schemas } from "./api/client";
import { useSession } from "./api/session";
import { Loading, Pending } from "./design/states";
import { useTheme } from "./design/theme";
import { Shell } from "./shell/Shell";
import { SignIn } from "./shell/SignIn";

export function App() {
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return <Pending query={useSession()}>{(session) => <Admitted session={session} />}</Pending>;
}

function Admitted({ session }: { session: Schemas["Session"] }) {
  const locked = !session.signed_in && !session.public_ask;
  if (!locked && session.ready) return <Shell session={session} />;
  return (
    <main>
      {locked ? (
        <SignIn company={session.company} />
      ) : (
        <Loading>Building the graph of {session.company}. This page opens when it is ready.</Loading>
      )}
    </main>
  );
}
