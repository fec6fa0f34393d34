import { add, centroid, distance, heading, QUARTER_TURN, rotate, sub, turnBetween, type Vec } from '../geometry.ts';
import { CELLS, PERIOD, SHAPES, type Shape } from '../shapes.ts';
import type { Blob } from './blobs.ts';
import { type Fit, fitAt, type Gauge } from './fit.ts';
import { addToGrid, createGrid, within } from './grid.ts';

/**
 * A cluster of more blobs than this is skipped. It has too many readings to tell its tokens apart, and takes too long.
 */
const MAX_CLUSTER = 12;
/** Cubes cannot lie this close, so a second blob there is the same cube. */
const TWIN_PITCHES = 0.4;

/** Names an arrangement of four cells around their centroid, whatever their order. */
const layoutOf = (cells: readonly Vec[]): string =>
  cells
    .map(([x, y]) => Math.round(x * 4) * 100 + Math.round(y * 4))
    .sort((a, b) => a - b)
    .join();

const LAYOUTS = new Map<string, { shape: Shape; turn: number }>(
  SHAPES.flatMap((shape) =>
    [0, 1, 2, 3].map((quarters) => {
      const turn = quarters * QUARTER_TURN;
      return [layoutOf(CELLS[shape].map((cell) => rotate(cell, turn))), { shape, turn }] as const;
    }),
  ),
);

/** Fits a shape to four blobs. The first two must be neighbours, as they give the direction of the token's rows. */
function fitFour(four: readonly Blob[], gauge: Gauge): Fit | null {
  const [first, second] = four as [Blob, Blob];
  const rows = heading(sub(second.at, first.at));
  const cells = four.map(({ at }): Vec => {
    const [x, y] = rotate(sub(at, first.at), -rows);
    return [Math.round(x / gauge.pitchMm), Math.round(y / gauge.pitchMm)];
  });
  const middle = sub([0, 0], centroid(cells));
  const layout = LAYOUTS.get(layoutOf(cells.map((cell) => add(cell, middle))));
  if (!layout) return null;
  const angle = turnBetween(0, rows + layout.turn, PERIOD[layout.shape]);
  const guess = { at: centroid(four.map(({ at }) => at)), angle };
  const fit = fitAt(layout.shape, guess, four, { ...gauge, toleranceMm: gauge.pitchMm / 2 });
  return fit?.blobs.length === 4 && fit.errorMm <= gauge.toleranceMm ? fit : null;
}

/** Every token that could be made of a cluster's blobs. */
function fitsIn(cluster: readonly Blob[], neighbours: Map<Blob, Blob[]>, gauge: Gauge): Fit[] {
  const fits: Fit[] = [];
  const tried = new Set<number>();
  const grow = (group: Blob[], members: number) => {
    if (tried.has(members)) return;
    tried.add(members);
    if (group.length === 4) {
      const fit = fitFour(group, gauge);
      if (fit) fits.push(fit);
      return;
    }
    for (const next of group.flatMap((blob) => neighbours.get(blob) ?? [])) {
      grow([...group, next], members | (1 << cluster.indexOf(next)));
    }
  };
  for (const [i, blob] of cluster.entries()) grow([blob], 1 << i);
  return fits;
}

/** The fits that every fullest reading of a cluster agrees on. A guess could give a player the wrong shape. */
function undisputed(fits: readonly Fit[]): Fit[] {
  let most = 0;
  let agreed: Fit[] = [];
  const extend = (chosen: Fit[], open: readonly Fit[]) => {
    if (chosen.length > most) [most, agreed] = [chosen.length, chosen];
    else if (chosen.length === most) agreed = agreed.filter((fit) => chosen.includes(fit));
    for (const [i, fit] of open.entries()) {
      const apart = open.slice(i + 1).filter(({ blobs }) => !blobs.some((blob) => fit.blobs.includes(blob)));
      extend([...chosen, fit], apart);
    }
  };
  extend([], fits);
  return agreed;
}

/** Finds whole tokens among blobs, at any place and angle, from this one frame. */
export function recognise(blobs: readonly Blob[], gauge: Gauge): Fit[] {
  if (blobs.length < 4) return [];
  const { pitchMm, toleranceMm } = gauge;
  const grid = createGrid<Blob>([], 2 * pitchMm);
  const unvisited = new Set<Blob>();
  for (const blob of blobs) {
    if (within(grid, blob.at, TWIN_PITCHES * pitchMm).length > 0) continue;
    addToGrid(grid, blob);
    unvisited.add(blob);
  }
  const neighbours = new Map<Blob, Blob[]>();
  const found: Fit[] = [];
  for (const seed of unvisited) {
    const cluster = [seed];
    unvisited.delete(seed);
    for (const blob of cluster) {
      const around = within(grid, blob.at, pitchMm + toleranceMm);
      const near = around.filter(({ at }) => distance(at, blob.at) >= pitchMm - toleranceMm);
      neighbours.set(blob, near);
      for (const other of near) if (unvisited.delete(other)) cluster.push(other);
    }
    if (cluster.length >= 4 && cluster.length <= MAX_CLUSTER) {
      found.push(...undisputed(fitsIn(cluster, neighbours, gauge)));
    }
  }
  return found;
}
