import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Table } from "./Table";
import "./Markdown.css";

const safe: Components = {
  // A link in a source's text could lead anywhere.
  a: ({ children }) => children,
  img: ({ alt }) => alt,
  table: ({ children }) => <Table>{children}</Table>,
};

export const isMarkdown = (file: string | null | undefined) => /\.(md|markdown)$/i.test(file ?? "");

/** HTML in the text is shown as text. */
export function Markdown({ children, components }: { children: string; components?: Components }) {
  return (
    <div className="prose">
      <ReactMarkdown remarkPlugins={[[remarkGfm, { singleTilde: false }]]} components={{ ...safe, ...components }}>
        {children}
      </ReactMarkdown>
    </div>
  );
}
