import { Database, ExternalLink, FileText, RefreshCw } from "lucide-react";
import { useState } from "react";
import { useSession } from "../api/session";
import { Ago } from "../design/time";
import { BASES } from "./bases";
import type { Answer } from "./chats";
import { Passage } from "./Passage";
import { Records } from "./Records";

const MOST_CHIPS = 6;

/** Where an answer comes from, and how old that is. */
export function Provenance({ answer, isBusy, refresh }: { answer: Answer; isBusy: boolean; refresh: () => void }) {
  const [opened, setOpened] = useState<string>();
  const [showsAll, setShowsAll] = useState(answer.sources.length <= MOST_CHIPS);
  const sources = showsAll ? answer.sources : answer.sources.slice(0, MOST_CHIPS - 1);
  // What was read from a document has the document's key as its source.
  const documentOf = (source: string) => answer.evidence?.nodes.find((node) => node.id === `Document:${source}`);
  const close = () => setOpened(undefined);
  const isSignedIn = useSession().data?.signed_in;
  const cited = opened && isSignedIn && documentOf(opened);
  if (!sources.length && !answer.as_of && answer.basis === "verified") return null;
  if (answer.basis === "outside") return <Outside pages={answer.sources} />;

  return (
    <div className="row wrapping provenance">
      <span className="eyebrow" title="Source area">
        {answer.verticale}
      </span>
      {answer.basis !== "verified" && <span className="chip warn">{BASES[answer.basis]}</span>}
      {sources.map((source) => (
        <button
          key={source}
          type="button"
          className="chip"
          title={documentOf(source)?.name}
          aria-haspopup="dialog"
          onClick={() => setOpened(source)}
        >
          {documentOf(source) ? <FileText aria-hidden /> : <Database aria-hidden />}
          {source}
        </button>
      ))}
      {!showsAll && (
        <button type="button" className="chip" onClick={() => setShowsAll(true)}>
          {answer.sources.length - sources.length} more
        </button>
      )}
      {answer.as_of && (
        <button
          type="button"
          className={`chip age ${answer.stale ? "warn" : ""}`}
          title="Read the sources again and answer anew"
          aria-disabled={isBusy}
          disabled={!isSignedIn}
          onClick={refresh}
        >
          <span>
            Checked <Ago time={answer.as_of} />
          </span>
          {isSignedIn && <RefreshCw role="img" aria-label="Refresh" />}
        </button>
      )}
      {cited && <Passage document={cited} answer={answer} close={close} />}
      {opened && !cited && <Records source={opened} answer={answer} close={close} />}
    </div>
  );
}

/** No source area is shown, since none of the company's was read. */
function Outside({ pages }: { pages: string[] }) {
  return (
    <div className="row wrapping provenance">
      <span className="chip warn">{BASES.outside}</span>
      {pages.map((page) => (
        <a key={page} className="chip" href={page} target="_blank" rel="noreferrer">
          <ExternalLink aria-hidden />
          {new URL(page).host}
        </a>
      ))}
    </div>
  );
}
