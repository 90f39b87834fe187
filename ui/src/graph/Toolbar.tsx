import { ImageDown, Link2, List, RotateCcw, Scan } from "lucide-react";
import { IconButton } from "../design/Button";
import { reset, savePicture } from "./actions";
import { copyLink } from "./links";
import { Search } from "./Search";
import { focusOn, useGraph } from "./store";
import { chooseList, hasWebGL } from "./view";

export function Toolbar({ listed }: { listed: boolean }) {
  const drawn = useGraph((state) => state.picture !== undefined);
  return (
    <div className="graph-toolbar">
      <Search />
      <div className="pushed">
        {!listed && (
          <>
            <IconButton icon={Scan} label="Fit to view" disabled={!drawn} onClick={() => focusOn([])} />
            <IconButton icon={ImageDown} label="Save as PNG" disabled={!drawn} onClick={() => void savePicture()} />
          </>
        )}
        <IconButton icon={Link2} label="Copy a link to this view" onClick={() => void copyLink()} />
        <IconButton icon={RotateCcw} label="Reset the graph" onClick={() => void reset()} />
        {hasWebGL && (
          <IconButton icon={List} label="List view" aria-pressed={listed} onClick={() => chooseList(!listed)} />
        )}
      </div>
    </div>
  );
}
