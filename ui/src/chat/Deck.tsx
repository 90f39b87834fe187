import { Maximize2 } from "lucide-react";
import { useRef } from "react";
import { IconButton } from "../design/Button";

export function Deck({ html }: { html: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <div className="deck">
      {/* An empty sandbox: no script, form or navigation, and no access to the app. */}
      <iframe ref={frame} title="Deck" sandbox="" srcDoc={html} />
      {document.fullscreenEnabled && (
        <IconButton
          icon={Maximize2}
          kind="plain"
          label="Show the deck full screen"
          onClick={() => void frame.current?.requestFullscreen()}
        />
      )}
    </div>
  );
}
