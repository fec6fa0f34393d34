// The table's edges are counted in quarter turns, as a sheet's side is: bottom, left, top and right.
import type { Setup } from '../../game-kit/index.ts';

export const EDGES = [0, 1, 2, 3] as const;
/** Seats go to these edges in turn, counted from the edge at which the game was chosen. */
const SEAT_ORDER = [0, 2, 1, 3];

/** Each seat's edge, followed by the edges that are still free. Whoever has joined at an edge keeps it. */
export function edgesOf({ table, places }: Setup): number[] {
  const usual = SEAT_ORDER.map((turns) => (turns + (table.side ?? 0)) % EDGES.length);
  const edges: number[] = [];
  for (const seat of EDGES) {
    const wanted = seat === 0 ? usual : [places?.[seat], ...usual];
    edges.push(wanted.find((edge) => edge !== undefined && !edges.includes(edge)) ?? 0);
  }
  return edges;
}
