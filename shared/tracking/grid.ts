import { distance, type Vec } from '../geometry.ts';

/** Finds things by place, in a time that does not depend on how many lie elsewhere. */
export interface Grid<T extends { at: Vec }> {
  cellMm: number;
  cells: Map<number, T[]>;
}

const ROW = 4096;

export function addToGrid<T extends { at: Vec }>({ cellMm, cells }: Grid<T>, item: T): void {
  const key = Math.floor(item.at[1] / cellMm) * ROW + Math.floor(item.at[0] / cellMm);
  const cell = cells.get(key);
  if (cell) cell.push(item);
  else cells.set(key, [item]);
}

export function createGrid<T extends { at: Vec }>(items: Iterable<T>, cellMm: number): Grid<T> {
  const grid = { cellMm, cells: new Map<number, T[]>() };
  for (const item of items) addToGrid(grid, item);
  return grid;
}

export function within<T extends { at: Vec }>({ cellMm, cells }: Grid<T>, at: Vec, radiusMm: number): T[] {
  const found: T[] = [];
  if (cells.size === 0) return found;
  const left = Math.floor((at[0] - radiusMm) / cellMm);
  const right = Math.floor((at[0] + radiusMm) / cellMm);
  for (let y = Math.floor((at[1] - radiusMm) / cellMm); y * cellMm <= at[1] + radiusMm; y++) {
    for (let x = left; x <= right; x++) {
      const cell = cells.get(y * ROW + x);
      if (cell) for (const item of cell) if (distance(item.at, at) <= radiusMm) found.push(item);
    }
  }
  return found;
}

/** The item with the lowest cost. */
export function least<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) {
      best = item;
      lowest = value;
    }
  }
  return best;
}
