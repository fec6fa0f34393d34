// The study log's row for each turn.
import {
  type ActionRow,
  type ColumnSpec,
  MEANS_COLUMN,
  type Means,
  type Moment,
  meansCell,
  secondsBetween,
  type Watcher,
  withMeans,
} from '../../game-kit/index.ts';
import type { Sticks } from './state.ts';

const COLUMNS = {
  round: { meaning: 'The round of the game, from 1' },
  by: MEANS_COLUMN,
  timeToThrowS: {
    meaning: 'From its start until the first throw. Empty without one',
    unit: 's',
    mean: 'Time to the first throw',
  },
  stones: { meaning: 'The stones that were drawn', sum: 'Stones drawn' },
  throws: { meaning: 'The stones that were thrown', sum: 'Throws' },
  hits: { meaning: "How often a stone or a rock struck an avatar, the seat's own included", sum: 'Hits' },
  damageDealt: { meaning: 'The damage to the other avatars, from whatever cause', sum: 'Damage dealt' },
  damageTaken: { meaning: "The damage to the seat's own avatar", sum: 'Damage taken in own turns' },
  jumps: { meaning: "The avatar's jumps" },
  gifts: { meaning: 'The crates that were collected' },
  refusals: { meaning: 'The inputs that did nothing, as a stone that was drawn too far away', sum: 'Refused inputs' },
} satisfies Record<string, ColumnSpec>;

interface Trace {
  seat: number;
  round: number;
  startMs: number;
  thrownMs: number | null;
  means: readonly Means[];
  figuresBefore: Sticks['figures'];
  counts: Record<'damageDealt' | 'damageTaken' | 'jumps' | 'gifts' | 'refusals', number>;
}

const startTrace = ({ turn, round, timeMs, figures }: Sticks): Trace => ({
  ...{ seat: turn.seat, round, startMs: timeMs, thrownMs: null, means: [], figuresBefore: { ...figures } },
  counts: { damageDealt: 0, damageTaken: 0, jumps: 0, gifts: 0, refusals: 0 },
});

function follow(trace: Trace, { state, events, input, by }: Moment<Sticks>): void {
  const { counts } = trace;
  const owner = input && ('contact' in input ? input.contact : input);
  const isOwn = owner?.seat === undefined ? state.setup.seats[trace.seat] === 'person' : owner.seat === trace.seat;
  // Wood is only scenery here.
  if (isOwn && by !== 'token' && by !== 'marker') trace.means = withMeans(trace.means, by);
  for (const event of events) {
    if (event.type === 'hit') counts[event.seat === trace.seat ? 'damageTaken' : 'damageDealt'] += event.damage;
    else if (event.type === 'throw') trace.thrownMs ??= state.timeMs;
    else if (event.type === 'jump') counts.jumps++;
    else if (event.type === 'gift') counts.gifts++;
    else if (event.type === 'refuse') counts.refusals++;
  }
}

const rowOf = (trace: Trace, { figures }: Sticks): ActionRow<keyof typeof COLUMNS> => ({
  seat: trace.seat,
  startMs: trace.startMs,
  cells: {
    round: trace.round,
    by: meansCell(trace.means),
    timeToThrowS: secondsBetween(trace.startMs, trace.thrownMs),
    stones: figures.stones - trace.figuresBefore.stones,
    throws: figures.throws - trace.figuresBefore.throws,
    hits: figures.hits - trace.figuresBefore.hits,
    ...trace.counts,
  },
});

export const watcher: Watcher<Sticks, { trace: Trace | null }, keyof typeof COLUMNS> = {
  label: 'Turns',
  meaning: 'A turn of the fight, until its last stone came to rest',
  columns: COLUMNS,
  seatColumns: { roundsWon: { label: 'Rounds won', meaning: 'The rounds that the seat won' } },
  seatCells: ({ avatars }, seat) => ({ roundsWon: avatars[seat]?.roundsWon ?? 0 }),
  start: () => ({ trace: null }),
  watch(memory, moment) {
    const { state, events } = moment;
    const { trace } = memory;
    if (trace) follow(trace, moment);
    const startsTurn = events.some(({ type }) => type === 'turn');
    if (!startsTurn && !events.some(({ type }) => type === 'round')) return [];
    memory.trace = startsTurn ? startTrace(state) : null;
    return trace ? [rowOf(trace, state)] : [];
  },
};
