import { MonitorOff } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useSchema } from "../../api/schema";
import { Button } from "../../design/Button";
import { useReducedMotion } from "../../design/media";
import { Empty } from "../../design/states";
import { useTheme } from "../../design/theme";
import { useColours } from "../colours";
import { useGraph } from "../store";
import { listen } from "./gestures";
import "./Scene.css";
import { Stage } from "./Stage";

export function Scene() {
  const host = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(undefined);
  const [lost, setLost] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const schema = useSchema().data;
  const colourOf = useColours();
  const reducedMotion = useReducedMotion();
  const theme = useTheme();

  useEffect(() => {
    const opened = (stage.current = new Stage(host.current!));
    const closing = new AbortController();
    const { signal } = closing;
    listen(host.current!, opened, signal);
    opened.canvas.addEventListener("webglcontextlost", () => setLost(true), { signal });
    opened.canvas.addEventListener("webglcontextrestored", () => setLost(false), { signal });
    useGraph.setState({ picture: opened.picture });
    return () => {
      useGraph.setState({ picture: undefined });
      closing.abort();
      opened.close();
    };
  }, [attempt]);

  useEffect(() => {
    if (!schema) return;
    const joining = Object.keys(schema.labels).filter((label) => schema.labels[label]?.link);
    stage.current?.dress({ flow: schema.flow, joining, colourOf, reducedMotion });
  }, [schema, colourOf, reducedMotion, theme, attempt]);

  function restart() {
    setLost(false);
    setAttempt(attempt + 1);
  }

  return (
    <div className="scene">
      <div
        ref={host}
        className="scene-stage"
        role="application"
        aria-label="3D graph. Arrow keys turn it, plus and minus zoom, Home fits it. The list view has the same nodes."
        tabIndex={0}
        hidden={lost}
      />
      {lost && (
        <Empty icon={MonitorOff} title="The browser stopped the 3D view">
          <Button onClick={restart}>Draw it again</Button>
        </Empty>
      )}
    </div>
  );
}
