import { useMutation } from "@tanstack/react-query";
import { Compass, LogIn, LogOut, Moon, Sun } from "lucide-react";
import { Suspense, useEffect, useState } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Link, useLocation } from "wouter";
import { api, type Schemas } from "../api/client";
import { may } from "../api/session";
import { IconButton } from "../design/Button";
import mark from "../design/mark.svg";
import { Empty, Failure, Loading } from "../design/states";
import { chooseTheme, useTheme } from "../design/theme";
import { useDesk } from "../workbench/draft";
import { partsOf } from "./address";
import { SignIn } from "./SignIn";
import { ASK, VIEWS } from "./views";
import "./Shell.css";

const SIGN_IN = "/sign-in";

/** Leaves none of the company's data in the browser's storage, or in the page's memory. */
async function signOut(): Promise<void> {
  await api.DELETE("/session").catch((cause: Error) => {
    throw new Error(`You are still signed in. ${cause.message}`, { cause });
  });
  useDesk.persist.clearStorage();
  window.location.replace("/");
}

export function Shell({ session }: { session: Schemas["Session"] }) {
  const [location, navigate] = useLocation();
  const views = VIEWS.filter(({ role }) => !role || may(session, role));
  const { path, id } = partsOf(location);
  const view = path ? views.find((each) => each.path === path) : ASK;
  const isBarred = !view && VIEWS.some((each) => each.path === path);
  const [lastChat, setLastChat] = useState("/");
  if (view === ASK && lastChat !== location) setLastChat(location);
  const otherTheme = useTheme() === "dark" ? "light" : "dark";
  const signingOut = useMutation({ mutationFn: signOut });

  useEffect(() => {
    document.title = `${view?.title ?? session.company} · Company Brain`;
  }, [view, session.company]);

  return (
    <div className="shell">
      <header className="shell-bar">
        <Link href="/" className="brand">
          <img src={mark} alt="" width={24} height={24} />
          Company Brain
          <span className="clipped">{session.company}</span>
        </Link>
        <nav aria-label="Views">
          {views.map((each) => (
            <Link
              key={each.path}
              href={each === ASK ? lastChat : `/${each.path}`}
              aria-current={each === view && "page"}
            >
              <each.icon aria-hidden />
              {each.title}
            </Link>
          ))}
        </nav>
        <div className="shell-tools">
          <IconButton
            icon={otherTheme === "dark" ? Moon : Sun}
            label={`Use the ${otherTheme} theme`}
            onClick={() => chooseTheme(otherTheme)}
          />
          {session.needs_key &&
            (session.signed_in ? (
              <IconButton icon={LogOut} label="Sign out" onClick={() => signingOut.mutate()} />
            ) : (
              <IconButton icon={LogIn} label="Sign in" onClick={() => navigate(SIGN_IN)} />
            ))}
        </div>
      </header>
      <main>
        {signingOut.error && <Failure error={signingOut.error} />}
        <ErrorBoundary
          resetKeys={[location]}
          fallbackRender={({ error }) => <Failure error={error as Error} retry={() => window.location.reload()} />}
        >
          <Suspense fallback={<Loading />}>
            {view ? (
              view.render(id)
            ) : session.needs_key && !session.signed_in ? (
              <SignIn company={session.company} onDone={() => location === SIGN_IN && navigate("/")} />
            ) : (
              <Empty
                icon={Compass}
                title={isBarred ? "Your key’s role has no access to this page" : "There is no such page"}
              >
                <Link href="/">Ask a question</Link>
              </Empty>
            )}
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
