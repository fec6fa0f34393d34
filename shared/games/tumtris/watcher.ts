// The study log's row for each piece.
import {
  type ActionRow,
  type ColumnSpec,
  distance,
  isBotContact,
  MEANS_COLUMN,
  type Means,
  type Moment,
  meansCell,
  type Ownership,
  QUARTER_TURN,
  seatsFor,
  secondsBetween,
  turnBetween,
  type Vec,
  type Watcher,
  withMeans,
} from '../../game-kit/index.ts';
import { keyedPiece } from './keys.ts';
import { isDropped } from './loose.ts';
import { buriedCells } from './slots.ts';
import { type Board, boardOf, type Held, type Piece, type Tumtris, type TumtrisEvent } from './state.ts';

const COLUMNS = {
  round: { meaning: 'The round of the game, from 1' },
  piece: { meaning: "The piece's shape" },
  dealtTo: {
    meaning:
      "The seat that it was dealt to. The table cannot tell two people's hands apart, so seat differs from this only if a bot, a phone, another seat's keys or the only person took the piece",
  },
  by: MEANS_COLUMN,
  ending: { meaning: 'settled, or crumbled if it was wedged or spilled into the middle' },
  placed: { meaning: 'Whether it settled', sum: 'Pieces settled' },
  wasLifted: { meaning: 'Whether it had settled before, and was lifted again' },
  timeToGrabS: {
    meaning: 'From its appearance until a hand or a key first took it. Empty if none did',
    unit: 's',
    mean: 'Time to grab a piece',
  },
  timeToPlaceS: {
    meaning: 'From when it was first taken until it settled. Empty if either never happened',
    unit: 's',
    mean: 'Time to place a piece',
  },
  grabs: { meaning: 'How often a token or a finger took hold of it', mean: 'Grabs for each piece' },
  pathMm: {
    meaning: 'How far it moved while it was held. Empty if it never was',
    unit: 'mm',
    mean: 'Path of a held piece',
  },
  turns: { meaning: 'The quarter turns that it made, either way round', mean: 'Turns for each piece' },
  dropped: { meaning: 'Whether it was sent down by a flick or a key' },
  lostTracking: { meaning: 'How often the tracking lost the token that held it', sum: 'Tokens lost by the tracking' },
  gapsBuried: {
    meaning: 'By how many it raised the number of empty cells that no piece can reach',
    sum: 'Gaps buried',
  },
  cleared: { meaning: 'The rows or squares that it completed', sum: 'Rows or squares cleared' },
} satisfies Record<string, ColumnSpec>;

/** A piece has made a quarter turn once it is this far round, so that wavering at 45° counts for nothing. */
const TURNED = 0.75 * QUARTER_TURN;

/** The events after which a board's bricks may differ. */
const CHANGES_BRICKS: readonly TumtrisEvent['type'][] = ['settle', 'spill', 'rise', 'patch', 'fire', 'lift', 'clear'];

interface Trace extends Pick<Piece, 'id' | 'shape' | 'at' | 'seat'> {
  board: number;
  dealtTo: number;
  isBot?: boolean;
  wasLifted: boolean;
  startMs: number;
  takenMs: number | null;
  means: readonly Means[];
  /** The contacts that hold it. */
  holders: number[];
  grabs: number;
  pathMm: number;
  /** The quarter turn that it was last near. */
  angle: number;
  turns: number;
  dropped: boolean;
  lostTracking: number;
}

interface Memory {
  round: number;
  traces: Trace[];
  /** How many cells each board has buried. */
  buried: number[];
}

const startTrace = ({ timeMs }: Tumtris, board: Board, { id, shape, at, angle, seat, lifted }: Piece): Trace => ({
  ...{ id, shape, at, angle, seat, board: board.index, dealtTo: seat, wasLifted: lifted ?? false },
  ...{ startMs: timeMs, takenMs: null, means: [], holders: [], dropped: false },
  ...{ grabs: 0, pathMm: 0, turns: 0, lostTracking: 0 },
});

const holdersOf = ({ grip }: Held): number[] => (grip.by === 'token' ? [grip.token] : grip.fingers.map(({ id }) => id));

/** Gives the piece to whoever has taken it, as far as the table can tell who that is. */
function take(state: Tumtris, trace: Trace, owner: Ownership, by: Means | undefined): void {
  const seats = seatsFor(state.setup, owner);
  if (!seats.includes(trace.seat)) trace.seat = seats[0] ?? trace.seat;
  trace.isBot = isBotContact(owner);
  trace.takenMs ??= state.timeMs;
  trace.means = withMeans(trace.means, by);
}

function followHands(trace: Trace, piece: Piece, { state, input, by, isLoss }: Moment<Tumtris>): void {
  const contact = input && 'contact' in input ? input.contact : undefined;
  const holders = piece.motion.kind === 'held' ? holdersOf(piece.motion) : [];
  if (isLoss && contact && [...trace.holders, ...holders].includes(contact.id)) trace.lostTracking++;
  if (holders.length > 0 && trace.holders.length === 0) {
    trace.grabs++;
    // A token that lies still also takes the piece that falls under it, and then there is no input.
    const token = state.tokens.find(({ id }) => holders.includes(id));
    take(state, trace, token ?? contact ?? {}, token ? 'token' : by);
  }
  trace.holders = holders;
}

function follow(trace: Trace, board: Board, piece: Piece, moment: Moment<Tumtris>): void {
  const { state, input, by } = moment;
  const wasHeld = trace.holders.length > 0;
  followHands(trace, piece, moment);
  if (wasHeld || trace.holders.length > 0) trace.pathMm += distance(trace.at, piece.at) * board.pitchMm;
  trace.at = piece.at;
  while (Math.abs(turnBetween(trace.angle, piece.angle)) > TURNED) {
    trace.angle += Math.sign(turnBetween(trace.angle, piece.angle)) * QUARTER_TURN;
    trace.turns++;
  }
  if (input?.phase === 'key' && input.key !== 'fire') {
    const isKeyed =
      input.key === 'drop' ? isDropped(piece) && !trace.dropped : keyedPiece(state, input.seat)?.piece === piece;
    if (isKeyed) take(state, trace, input, by);
  }
  trace.dropped = isDropped(piece);
}

function rowOf(trace: Trace, { state, events }: Moment<Tumtris>, buried: number): ActionRow<keyof typeof COLUMNS> {
  const { seat, startMs, isBot, takenMs, shape, dealtTo, wasLifted, grabs, turns, dropped, lostTracking } = trace;
  const own = eventsOfEnd(events, trace);
  const placed = own[0]?.type === 'settle';
  return {
    seat,
    startMs,
    isBot,
    cells: {
      ...{ round: state.round, piece: shape, dealtTo, by: meansCell(trace.means) },
      ...{ ending: placed ? 'settled' : 'crumbled', placed, wasLifted },
      timeToGrabS: secondsBetween(startMs, takenMs),
      timeToPlaceS: secondsBetween(takenMs, placed ? state.timeMs : null),
      ...{ grabs, pathMm: grabs > 0 ? Math.round(trace.pathMm) : null, turns, dropped, lostTracking },
      gapsBuried: placed ? buried : 0,
      cleared: own.reduce((sum, event) => sum + (event.type === 'clear' ? event.lines : 0), 0),
    },
  };
}

const isEnd = ({ type }: TumtrisEvent): boolean => type === 'settle' || type === 'crumble';

/** A piece's end and what followed from it. Several pieces may end in one tick, so the nearest end is its own. */
function eventsOfEnd(events: readonly TumtrisEvent[], { board, at }: { board: number; at: Vec }): TumtrisEvent[] {
  const onBoard = events.filter((event) => event.board === board);
  const [end] = onBoard.filter(isEnd).sort((a, b) => distance(a.at, at) - distance(b.at, at));
  if (!end) return [];
  const rest = onBoard.slice(onBoard.indexOf(end) + 1);
  const next = rest.findIndex(isEnd);
  return [end, ...(next < 0 ? rest : rest.slice(0, next))];
}

function watchBoard(memory: Memory, board: Board, moment: Moment<Tumtris>): ActionRow<keyof typeof COLUMNS>[] {
  for (const piece of board.pieces) {
    const known = memory.traces.find(({ id }) => id === piece.id);
    const trace = known ?? startTrace(moment.state, board, piece);
    if (!known) memory.traces.push(trace);
    follow(trace, board, piece, moment);
  }
  const buriedBefore = memory.buried[board.index] ?? 0;
  // A special that is fired in one well may change the other.
  if (moment.events.some(({ type }) => CHANGES_BRICKS.includes(type)))
    memory.buried[board.index] = buriedCells(board).length;
  const buried = Math.max(0, (memory.buried[board.index] ?? 0) - buriedBefore);
  const gone = memory.traces.filter(
    (trace) => trace.board === board.index && !board.pieces.some(({ id }) => id === trace.id),
  );
  if (gone.length > 0) memory.traces = memory.traces.filter((trace) => !gone.includes(trace));
  return gone
    .filter((trace) => eventsOfEnd(moment.events, trace).length > 0)
    .map((trace, index) => rowOf(trace, moment, index === 0 ? buried : 0));
}

export const watcher: Watcher<Tumtris, Memory, keyof typeof COLUMNS> = {
  label: 'Pieces played',
  meaning:
    'A piece, from its appearance until it settled or crumbled. One that was in play when a round ended has none',
  columns: COLUMNS,
  seatColumns: {
    score: { label: 'Score', meaning: "The score of the seat's board. In co-op all seats share one board" },
    roundsWon: { label: 'Rounds won', meaning: 'The rounds of Versus that the seat won' },
  },
  seatCells: (state, seat) => ({
    score: boardOf(state, seat).score,
    roundsWon: state.setup.mode === 'versus' ? boardOf(state, seat).roundsWon : null,
  }),
  start: () => ({ round: 0, traces: [], buried: [] }),
  watch(memory, moment) {
    const { round, boards } = moment.state;
    if (round !== memory.round)
      Object.assign(memory, { round, traces: [], buried: boards.map((board) => buriedCells(board).length) });
    return boards.flatMap((board) => watchBoard(memory, board, moment));
  },
};
