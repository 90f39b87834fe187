import { useEffect, useRef } from "react";
import { useErrorBoundary } from "react-error-boundary";
import { parse, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile, type Config, type TopLevelSpec } from "vega-lite";
import { type Theme, useTheme } from "../design/theme";
import "./Chart.css";

type Spec = TopLevelSpec & { title: { text: string; subtitle: string }; usermeta: { language: string } };

const SERIES: Record<Theme, string[]> = {
  light: ["#0f766e", "#d97706", "#4f6bd8", "#b5487f", "#7a8b1f", "#6b7280"],
  dark: ["#4fd8c4", "#f5b04c", "#8fa5ff", "#f08fc0", "#bfd05a", "#a0a5ad"],
};

/** A screen reader gets the caption; the figures are in the answer's text and table. */
export default function Chart({ spec }: { spec: object }) {
  const { title } = spec as Spec;
  const plot = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  const { showBoundary } = useErrorBoundary();

  useEffect(() => {
    const container = plot.current!;
    let view: View | undefined;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (!container.clientWidth || container.clientWidth === width) return;
      width = container.clientWidth;
      view?.finalize();
      view = viewOf(spec as Spec, width, theme);
      requestAnimationFrame(() => void view?.initialize(container).runAsync().catch(showBoundary));
    });
    observer.observe(container);
    return () => {
      observer.disconnect();
      view?.finalize();
    };
  }, [spec, theme, showBoundary]);

  return (
    <figure className="chart">
      <figcaption>
        {title.text} {title.subtitle && <span className="muted small">{title.subtitle}</span>}
      </figcaption>
      <div ref={plot} aria-hidden />
    </figure>
  );
}

/** Expressions are interpreted, since the content security policy allows no `eval`. */
function viewOf(spec: Spec, width: number, theme: Theme): View {
  const sized: TopLevelSpec = { ...spec, title: undefined, width, autosize: { type: "fit-x", contains: "padding" } };
  const compiled = compile(sized, { config: configOf(spec.usermeta.language, width, SERIES[theme]) }).spec;
  return new View(parse(compiled, {}, { ast: true }), { renderer: "svg", expr: expressionInterpreter, hover: true });
}

/** Text and rules take their colours from Chart.css. */
function configOf(language: string, width: number, series: string[]): Config {
  const parts = new Intl.NumberFormat(language).formatToParts(12345.6);
  const symbol = (type: string) => parts.find((part) => part.type === type)?.value ?? "";
  return {
    background: "transparent",
    font: "Inter Variable, system-ui, sans-serif",
    locale: { number: { decimal: symbol("decimal"), thousands: symbol("group"), grouping: [3], currency: ["", ""] } },
    view: { stroke: null },
    mark: { color: series[0] },
    range: { category: series },
    scale: { barBandPaddingInner: 0.25 },
    axis: { domain: false, ticks: false, labelPadding: 8, labelFontSize: 12, labelLimit: width * 0.42 },
    legend: { labelFontSize: 12, labelLimit: width / 3 - 30 },
  };
}
