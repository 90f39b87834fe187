import { useQuery } from "@tanstack/react-query";
import { FileText } from "lucide-react";
import { api, body } from "../api/client";
import { Empty, Pending } from "../design/states";
import { ReportForm } from "./ReportForm";
import "./Reports.css";

const ANY_ANSWER =
  "Any answer can be a file too: add “as Excel”, “as Word”, “as PowerPoint” or “as PDF” to a question.";

export function Reports() {
  const reports = useQuery({ queryKey: ["reports"], queryFn: () => body(api.GET("/reports")) });
  return (
    <div className="page">
      <h1>Reports</h1>
      <p className="muted">{ANY_ANSWER}</p>
      <Pending query={reports}>
        {(all) => {
          const askable = all.filter((report) => report.phrase);
          if (!askable.length) return <Empty icon={FileText} title="This company declares no reports" />;
          return (
            <div className="report-grid">
              {askable.map((report) => (
                <ReportForm key={report.name} report={report} />
              ))}
            </div>
          );
        }}
      </Pending>
    </div>
  );
}
