import {
  Activity,
  BookOpen,
  DatabaseZap,
  FileText,
  Lightbulb,
  type LucideIcon,
  MessagesSquare,
  SquareTerminal,
  Target,
  Waypoints,
} from "lucide-react";
import { lazy, type ReactNode } from "react";
import type { Role } from "../api/session";
import { Panes } from "./Panes";

const Workbench = lazy(async () => ({ default: (await import("../workbench/Workbench")).Workbench }));
const Reports = lazy(async () => ({ default: (await import("../reports/Reports")).Reports }));
const Insights = lazy(async () => ({ default: (await import("../insights/Insights")).Insights }));
const Runs = lazy(async () => ({ default: (await import("../runs/Runs")).Runs }));
const Wiki = lazy(async () => ({ default: (await import("../wiki/Wiki")).Wiki }));
const Sources = lazy(async () => ({ default: (await import("../sources/Sources")).Sources }));
const Eval = lazy(async () => ({ default: (await import("../eval/Eval")).Eval }));

export interface View {
  title: string;
  icon: LucideIcon;
  /** The first part of its address; the second, if there is one, is the `id`. */
  path: string;
  /** The least that can use it. With none, a visitor can. */
  role?: Role;
  render: (id: string | undefined) => ReactNode;
}

export const ASK: View = { title: "Ask", icon: MessagesSquare, path: "chat", render: (id) => <Panes chatId={id} /> };

export const VIEWS: readonly View[] = [
  ASK,
  // The same component as for asking, so that the scene lives on between the two.
  { title: "Graph", icon: Waypoints, path: "graph", role: "asker", render: () => <Panes graphOnly /> },
  { title: "Reports", icon: FileText, path: "reports", role: "asker", render: () => <Reports /> },
  { title: "Insights", icon: Lightbulb, path: "insights", role: "asker", render: (id) => <Insights person={id} /> },
  { title: "Workbench", icon: SquareTerminal, path: "workbench", role: "analyst", render: () => <Workbench /> },
  { title: "Wiki", icon: BookOpen, path: "wiki", role: "asker", render: (id) => <Wiki pageId={id} /> },
  { title: "Runs", icon: Activity, path: "runs", role: "asker", render: (id) => <Runs runId={id} /> },
  { title: "Sources", icon: DatabaseZap, path: "sources", role: "analyst", render: () => <Sources /> },
  { title: "Eval", icon: Target, path: "eval", role: "analyst", render: () => <Eval /> },
];
