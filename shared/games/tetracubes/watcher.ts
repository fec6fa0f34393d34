// The study log's row for each piece.
import {
  type ActionRow,
  type ColumnSpec,
  MEANS_COLUMN,
  type Means,
  meansCell,
  secondsBetween,
  type Watcher,
  withMeans,
} from '../../game-kit/index.ts';
import { cellAt, indexOf, type Pit } from './pit.ts';
import type { CubeEvent, Tetracubes } from './state.ts';

const COLUMNS = {
  piece: { meaning: "The piece's shape" },
  by: MEANS_COLUMN,
  timeToGrabS: {
    meaning: 'From its appearance until it was first moved, turned or dropped. Empty if it never was',
    unit: 's',
    mean: 'Time to first move a piece',
  },
  timeToPlaceS: {
    meaning: 'From when it was first moved, turned or dropped until it locked',
    unit: 's',
    mean: 'Time to place a piece',
  },
  steps: { meaning: 'The cells that it was moved sideways', mean: 'Steps for each piece' },
  turns: { meaning: 'Its spins, tips and rolls', mean: 'Turns for each piece' },
  looks: { meaning: 'How often the view was changed meanwhile', mean: 'Changes of view for each piece' },
  refusals: { meaning: 'The inputs that did nothing, as when there was no room', sum: 'Refused inputs' },
  dropped: { meaning: 'Whether it was sent down on purpose' },
  lostTracking: { meaning: 'How often the tracking lost a token meanwhile', sum: 'Tokens lost by the tracking' },
  gapsBuried: { meaning: 'By how many it raised the number of empty cells under cubes', sum: 'Gaps buried' },
  cleared: { meaning: 'The planes that it completed', sum: 'Planes cleared' },
} satisfies Record<string, ColumnSpec>;

const HANDLING: readonly CubeEvent['type'][] = ['move', 'turn', 'drop'];

interface Trace {
  shape: string;
  startMs: number;
  takenMs: number | null;
  means: readonly Means[];
  /** How many events of each type it has seen. */
  counts: Partial<Record<CubeEvent['type'], number>>;
  lostTracking: number;
  gapsBefore: number;
}

function gapsIn(pit: Pit): number {
  const isCovered = (index: number): boolean => {
    const [x, y, z] = cellAt(pit, index);
    for (let above = y + 1; indexOf(pit, [x, above, z]) < pit.cells.length; above++)
      if (pit.cells[indexOf(pit, [x, above, z])]) return true;
    return false;
  };
  return pit.cells.filter((cell, index) => cell === 0 && isCovered(index)).length;
}

function rowOf(trace: Trace, { timeMs, pit }: Tetracubes, events: CubeEvent[]): ActionRow<keyof typeof COLUMNS> {
  const { shape, startMs, takenMs, counts, lostTracking } = trace;
  return {
    seat: 0,
    startMs,
    cells: {
      piece: shape,
      by: meansCell(trace.means),
      timeToGrabS: secondsBetween(startMs, takenMs),
      timeToPlaceS: secondsBetween(takenMs, timeMs),
      ...{ steps: counts.move ?? 0, turns: counts.turn ?? 0, looks: counts.look ?? 0, refusals: counts.refuse ?? 0 },
      dropped: counts.drop !== undefined,
      lostTracking,
      gapsBuried: Math.max(0, gapsIn(pit) - trace.gapsBefore),
      cleared: events.reduce((sum, event) => sum + (event.type === 'clear' ? event.layers.length : 0), 0),
    },
  };
}

export const watcher: Watcher<Tetracubes, { trace: Trace | null }, keyof typeof COLUMNS> = {
  label: 'Pieces locked',
  meaning: 'A piece, from its appearance until it locked',
  columns: COLUMNS,
  seatColumns: { score: { label: 'Score', meaning: "The seat's score" } },
  seatCells: ({ score }) => ({ score }),
  start: () => ({ trace: null }),
  watch(memory, { state, events, by, isLoss }) {
    const { piece, pit, timeMs } = state;
    if (piece && (!memory.trace || events.some(({ type }) => type === 'spawn'))) {
      const blank = { takenMs: null, means: [], counts: {}, lostTracking: 0 };
      memory.trace = { ...blank, shape: piece.solid, startMs: timeMs, gapsBefore: gapsIn(pit) };
    }
    const { trace } = memory;
    if (!trace) return [];
    if (isLoss) trace.lostTracking++;
    for (const { type } of events) trace.counts[type] = (trace.counts[type] ?? 0) + 1;
    if (events.some(({ type }) => HANDLING.includes(type))) {
      trace.takenMs ??= timeMs;
      // In a tick, only a token that lies on the map moves the piece.
      trace.means = withMeans(trace.means, by ?? (state.grips.some(({ does }) => does === 'steer') ? 'token' : by));
    }
    if (!trace.counts.lock) return [];
    memory.trace = null;
    return [rowOf(trace, state, events)];
  },
};
