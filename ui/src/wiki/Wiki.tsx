import { BookOpen, ChevronLeft } from "lucide-react";
import { Link } from "wouter";
import { usePhone } from "../design/media";
import { Empty, Pending } from "../design/states";
import { counted } from "../design/wording";
import { wikiAddress } from "../shell/address";
import { Article } from "./Article";
import { useContents } from "./contents";
import { Facts } from "./Facts";
import { Index } from "./Index";
import "./Wiki.css";

const DOCUMENTS_AT_FRONT = 60;

export function Wiki({ pageId }: { pageId: string | undefined }) {
  const phone = usePhone();
  return (
    <div className={pageId ? "wiki on-page" : "wiki"}>
      <Index pageId={pageId} />
      <div key={pageId} className="page" tabIndex={0}>
        {pageId && phone && (
          <Link className="button quiet" href="/wiki">
            <ChevronLeft aria-hidden />
            All pages
          </Link>
        )}
        {pageId ? <Article id={pageId} /> : <Front />}
      </div>
    </div>
  );
}

function Front() {
  return (
    <Pending query={useContents({ limit: DOCUMENTS_AT_FRONT })}>
      {({ sections, conflicts }) => {
        if (!sections.length) return <Empty icon={BookOpen} title="The wiki has no pages yet" />;
        const pages = sections.reduce((sum, { total }) => sum + total, 0);
        const documents = sections.find(({ label }) => label === "Document");
        return (
          <div className="wiki-body">
            <header>
              <h1>Wiki</h1>
              <p className="muted">
                {counted(pages, "page")}, built from the graph. Each fact from a document comes with the words that
                state it.
              </p>
            </header>
            <Facts title="Where documents disagree" facts={conflicts} />
            {documents && (
              <section>
                <h2>Documents</h2>
                <div className="wiki-cards">
                  {documents.entries.map(({ id, key, name }) => (
                    <Link key={id} className="card" href={wikiAddress(id)}>
                      <span className="muted small clipped">{key}</span>
                      {name}
                    </Link>
                  ))}
                </div>
                {documents.total > documents.entries.length && (
                  <p className="muted">The index lists all {counted(documents.total, "document")}.</p>
                )}
              </section>
            )}
          </div>
        );
      }}
    </Pending>
  );
}
