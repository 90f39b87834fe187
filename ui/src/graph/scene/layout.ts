import { Vector3 } from "three";
import type { GraphEdge, GraphNode } from "../store";

/** Each label's column, from upstream (0) to downstream. */
export type Flow = Readonly<Record<string, number>>;
export interface Band {
  label: string;
  /** Its top. */
  at: Vector3;
  /** Half its height, and half its depth. */
  radius: number;
  depth: number;
}
interface Arrangement {
  places: Map<string, Vector3>;
  bands: Band[];
}

/** The height of the world. Its width follows the pane's. */
export const HEIGHT = 1000;
const MAX_ROW = 85;
const MAX_COLUMN = 460;
const BAND_GAP = 130;
const GOLDEN = (Math.sqrt(5) - 1) / 2;
const SWEEPS = 3;

interface Seat {
  /** From -1 to 1: the order within its label's band. */
  rank: number;
  depth: number;
}

/** Columns of bands, a band for each label. A node keeps its order and depth when others come and go. */
export class Layout {
  private readonly seats = new Map<string, Seat>();

  /** A band of more than `longestLine` nodes opens from a line into a disc. */
  constructor(private readonly longestLine: number) {}

  arrange(nodes: readonly GraphNode[], edges: readonly GraphEdge[], flow: Flow, aspect: number): Arrangement {
    const columnOf = (label: string) => flow[label] ?? Math.max(-1, ...Object.values(flow)) + 1;
    const bands = [...groupBy(nodes, (node) => node.label)].sort(
      ([a], [b]) => columnOf(a) - columnOf(b) || a.localeCompare(b),
    );
    this.seat(
      bands.map(([, members]) => members.map((node) => node.id)),
      edges,
    );

    const columns = [...groupBy(bands, ([label]) => columnOf(label)).values()];
    const gap = Math.min(MAX_COLUMN, (HEIGHT * aspect) / Math.max(columns.length - 1, 3));
    const arrangement: Arrangement = { places: new Map(), bands: [] };
    columns.forEach((column, index) => {
      const x = (index - (columns.length - 1) / 2) * gap;
      const wanted = column.map(([, { length }]) => Math.min(length - 1, 2.2 * Math.sqrt(length - 1)) * MAX_ROW);
      const gaps = BAND_GAP * (column.length - 1);
      const squeeze = Math.min(1, Math.max(HEIGHT - gaps, HEIGHT / 2) / sum(wanted));
      let top = (sum(wanted) * squeeze + gaps) / 2;
      column.forEach(([label, members], band) => {
        const radius = (wanted[band]! * squeeze) / 2;
        const depth = members.length > this.longestLine ? Math.min(radius, gap * 0.8) : 0;
        const seated = members.map(({ id }) => ({ id, ...this.seats.get(id)! })).sort((a, b) => a.rank - b.rank);
        seated.forEach((seat, row) => {
          const y = spread(row, seated.length);
          const z = seat.depth * depth * Math.sqrt(1 - y * y);
          arrangement.places.set(seat.id, new Vector3(x, top - radius * (1 + y), z));
        });
        arrangement.bands.push({ label, at: new Vector3(x, top, 0), radius, depth });
        top -= 2 * radius + BAND_GAP;
      });
    });
    return arrangement;
  }

  /** Seats newcomers level with their neighbours, which untangles the edges. */
  private seat(bands: string[][], edges: readonly GraphEdge[]): void {
    const newcomers = bands.map((band) => band.filter((id) => !this.seats.has(id))).filter((band) => band.length);
    if (!newcomers.length) return;
    const links = groupBy(
      edges.flatMap(({ source, target }) => [[source, target] as const, [target, source] as const]),
      ([from]) => from,
    );
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const band of sweep % 2 ? newcomers.toReversed() : newcomers) {
        const pulled = band.map((id) => {
          const ranks = (links.get(id) ?? []).flatMap(([, to]) => this.seats.get(to)?.rank ?? []);
          return { id, pull: ranks.length ? sum(ranks) / ranks.length : (this.seats.get(id)?.rank ?? 0) };
        });
        pulled.sort((a, b) => a.pull - b.pull);
        pulled.forEach(({ id, pull }, row) => {
          // Pull alone would draw every band towards its middle.
          const rank = (pull + spread(row, band.length)) / 2;
          this.seats.set(id, { rank, depth: ((row * GOLDEN + 0.5) % 1) * 2 - 1 });
        });
      }
    }
  }
}

const spread = (index: number, count: number) => (count > 1 ? (2 * index) / (count - 1) - 1 : 0);
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
