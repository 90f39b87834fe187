import { Compass, Moon, Sun } from "lucide-react";
import { Suspense, useEffect, useState } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Link, useLocation } from "wouter";
import { IconButton } from "../design/Button";
import mark from "../design/mark.svg";
import { Empty, Failure, Loading } from "../design/states";
import { chooseTheme, useTheme } from "../design/theme";
import { ASK, VIEWS } from "./views";
import "./Shell.css";

export function Shell() {
  const [location] = useLocation();
  const [, path, id] = location.split("/");
  const view = path ? VIEWS.find((each) => each.path === path) : ASK;
  const [lastChat, setLastChat] = useState("/");
  if (view === ASK && lastChat !== location) setLastChat(location);
  const otherTheme = useTheme() === "dark" ? "light" : "dark";

  useEffect(() => {
    document.title = `${view?.title ?? "Not found"} · Company Brain`;
  }, [view]);

  return (
    <div className="shell">
      <header className="shell-bar">
        <Link href="/" className="brand">
          <img src={mark} alt="" width={24} height={24} />
          Company Brain
        </Link>
        <nav aria-label="Views">
          {VIEWS.map((each) => (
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
        <div className="row pushed">
          <IconButton
            icon={otherTheme === "dark" ? Moon : Sun}
            label={`Use the ${otherTheme} theme`}
            onClick={() => chooseTheme(otherTheme)}
          />
        </div>
      </header>
      <main>
        <ErrorBoundary
          resetKeys={[location]}
          fallbackRender={({ error }) => <Failure error={error as Error} retry={() => window.location.reload()} />}
        >
          <Suspense fallback={<Loading />}>
            {view?.render(id && decodeURIComponent(id)) ?? (
              <Empty icon={Compass} title="There is no such page">
                <Link href="/">Ask a question</Link>
              </Empty>
            )}
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
