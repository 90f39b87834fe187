import { useLayoutEffect } from "react";
import { useTheme } from "./design/theme";
import { Shell } from "./shell/Shell";

export function App() {
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return <Shell />;
}
