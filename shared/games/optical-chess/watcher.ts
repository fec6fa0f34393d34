// The study log's row for each move of the game, and for each time that a part of the bench is handled.
import {
  type ActionRow,
  type ColumnSpec,
  countEvents,
  distance,
  MEANS_COLUMN,
  type Means,
  type Moment,
  meansCell,
  type TableCell,
  type Vec,
  type Watcher,
  withMeans,
} from '../../game-kit/index.ts';
import type { Bench } from './bench.ts';
import { EMPTY, KING, kindOf, LASER, moverOf, type Position } from './board.ts';
import type { Chess } from './state.ts';
import type { Teaching } from './teach.ts';

const COLUMNS = {
  by: MEANS_COLUMN,
  piece: { meaning: 'king, laser or mirror, or on the bench the kind of part' },
  change: { meaning: 'In the game, whether the piece was placed, moved, turned or removed' },
  ply: { meaning: "The move's number in the game, over both seats. A move that was taken back keeps its row" },
  tries: {
    meaning: 'The moves that were tried before this one was confirmed, itself included',
    mean: 'Tries for each move',
  },
  refusals: { meaning: "The seat's inputs that did nothing meanwhile", sum: 'Refused inputs' },
  check: { meaning: 'Whether the move gave check', sum: 'Checks given' },
  puzzle: { meaning: "The puzzle's number, from 1. Empty on the free bench" },
  pathUnits: { meaning: 'How far the part was moved, on a bench that is 1000 wide', mean: 'Path of a part' },
  lit: { meaning: 'Whether every target was lit when the part was let go' },
  lostTracking: { meaning: 'How often the tracking lost a token meanwhile', sum: 'Tokens lost by the tracking' },
} satisfies Record<string, ColumnSpec>;

type Column = keyof typeof COLUMNS;
type Optical = Chess | Bench | Teaching;

const BLANK = Object.fromEntries(Object.keys(COLUMNS).map((name) => [name, null])) as Record<Column, TableCell>;

interface Trace {
  startMs: number;
  means: readonly Means[];
  lostTracking: number;
}

interface Memory {
  move: (Trace & { tries: number; refusals: number; checksBefore: number }) | null;
  /** The parts that are held, by their index. */
  parts: Record<number, Trace & { at: Vec; path: number; puzzle: number | null }>;
}

function describe(before: Position, after: Position): Record<'piece' | 'change', string> {
  const changed = [...after.cells.keys()].filter((place) => after.cells[place] !== before.cells[place]);
  const [was = EMPTY, is = EMPTY] = [before, after].map(({ cells }) =>
    changed.map((place) => cells[place]).find(Boolean),
  );
  const kind = kindOf(is || was);
  return {
    piece: kind === KING ? 'king' : kind === LASER ? 'laser' : 'mirror',
    change: changed.length > 1 ? 'moved' : !was ? 'placed' : is ? 'turned' : 'removed',
  };
}

function watchChess(memory: Memory, state: Chess, { events, input, by, isLoss }: Moment<Optical>): ActionRow<Column>[] {
  const { timeMs, position, history, figures } = state;
  const fresh = { startMs: timeMs, means: [], lostTracking: 0, tries: 0, refusals: 0, checksBefore: figures.checks };
  memory.move ??= fresh;
  const { move } = memory;
  const played = events.find(({ type }) => type === 'move');
  const seat = played?.seat ?? moverOf(position);
  const own = events.filter((event) => event.seat === seat);
  move.tries += countEvents(own, 'try');
  move.refusals += countEvents(own, 'refuse');
  move.lostTracking += Number(isLoss);
  // The finger that confirms a move did not make it.
  if (own.some(({ type }) => type === 'try') || (played && move.means.length === 0 && input))
    move.means = withMeans(move.means, by);
  const before = history.at(-1);
  if (played || events.some(({ type }) => type === 'undo')) memory.move = fresh;
  if (!played || !before) return [];
  const { startMs, means, tries, refusals, lostTracking } = move;
  const check = figures.checks > move.checksBefore;
  const cells = { by: meansCell(means), ply: position.ply, tries: Math.max(1, tries), refusals, check, lostTracking };
  return [{ seat, startMs, cells: { ...BLANK, ...describe(before, position), ...cells } }];
}

function watchBench({ parts }: Memory, state: Bench, { input, by, isLoss }: Moment<Optical>): ActionRow<Column>[] {
  const { timeMs, puzzle } = state;
  const contact = input && 'contact' in input ? input.contact.id : undefined;
  return state.parts.flatMap(({ grips, at, kind }, index) => {
    // A part that was held when its puzzle gave way to the next has no row.
    if (parts[index]?.puzzle !== puzzle) delete parts[index];
    if (grips.length > 0) parts[index] ??= { startMs: timeMs, means: [], lostTracking: 0, at, path: 0, puzzle };
    const trace = parts[index];
    if (!trace) return [];
    Object.assign(trace, { at, path: trace.path + distance(trace.at, at) });
    if (grips.some((grip) => grip.contact === contact)) trace.means = withMeans(trace.means, by);
    trace.lostTracking += Number(isLoss);
    if (grips.length > 0) return [];
    delete parts[index];
    const { startMs, means, path, lostTracking } = trace;
    const cells = { by: meansCell(means), piece: kind, pathUnits: Math.round(path), lostTracking };
    const ofPuzzle = puzzle === null ? {} : { puzzle: puzzle + 1, lit: state.litMs !== null };
    return [{ seat: 0, startMs, cells: { ...BLANK, ...cells, ...ofPuzzle } }];
  });
}

export const watcher: Watcher<Optical, Memory, Column> = {
  label: 'Moves',
  meaning:
    'A move, from the one before it until it was confirmed. On the bench, a part from being taken until it was let go',
  columns: COLUMNS,
  seatColumns: { puzzles: { label: 'Puzzles solved', meaning: 'The puzzles that were solved in this game' } },
  seatCells: ({ setup, figures }) => ({ puzzles: setup.mode === 'optics-puzzles' ? figures.puzzles : null }),
  start: () => ({ move: null, parts: {} }),
  watch(memory, moment) {
    const { state } = moment;
    if (state.kind === 'chess') return watchChess(memory, state, moment);
    return state.kind === 'bench' ? watchBench(memory, state, moment) : [];
  },
};
