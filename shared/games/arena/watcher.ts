// The study log's row for each shot.
import {
  type ActionRow,
  type ColumnSpec,
  distance,
  MEANS_COLUMN,
  type Means,
  type Moment,
  meansCell,
  type Vec,
  type Watcher,
  withMeans,
} from '../../game-kit/index.ts';
import { isAssisted } from './assist.ts';
import { flat } from './space.ts';
import type { Arena, ArenaEvent } from './state.ts';

const COLUMNS = {
  by: { meaning: `${MEANS_COLUMN.meaning}. It covers the time since the seat's last shot` },
  assisted: { meaning: 'Whether the weapon aimed by itself', mean: 'Share of shots aimed by the game' },
  result: { meaning: 'miss, shielded (it met a player who had just come back), hit or kill' },
  hit: { meaning: 'Whether it did damage', mean: 'Share of shots that hit' },
  target: { meaning: 'The seat that it hit' },
  rangeM: { meaning: 'How far it flew over the ground', unit: 'm', mean: 'Range of a shot' },
  lostTracking: {
    meaning: "How often the tracking lost one of the seat's tokens since its last shot",
    sum: 'Tokens lost by the tracking',
  },
} satisfies Record<string, ColumnSpec>;

/** What a seat has done since its last shot. */
interface Handling {
  means: readonly Means[];
  lostTracking: number;
}

interface Flight extends Handling {
  seat: number;
  startMs: number;
  from: Vec;
  at: Vec;
  assisted: boolean;
}

interface Memory {
  /** In the order of the state's shots. */
  flights: Flight[];
  seats: Record<number, Handling>;
  /** Those of each seat's last shot. */
  lastMeans: Record<number, readonly Means[]>;
  /** The contacts that held a seat's controls before this moment. */
  holds: { id: number; seat: number }[];
}

function followInput(memory: Memory, { state, input, by, isLoss }: Moment<Arena>): void {
  if (!input) return;
  const holds = state.holds.map(({ id, seat }) => ({ id, seat }));
  const owner = 'contact' in input ? [...holds, ...memory.holds].find(({ id }) => id === input.contact.id) : input;
  memory.holds = holds;
  if (!owner) return;
  const { means = [], lostTracking = 0 } = memory.seats[owner.seat] ?? {};
  memory.seats[owner.seat] = { means: withMeans(means, by), lostTracking: lostTracking + Number(isLoss) };
}

function launch(memory: Memory, state: Arena, seat: number, at: Vec): void {
  const player = state.players[seat];
  const { means = [], lostTracking = 0 } = memory.seats[seat] ?? {};
  // A trigger that is held down fires again with no new input.
  if (means.length > 0) memory.lastMeans[seat] = means;
  const handling = { means: memory.lastMeans[seat] ?? [], lostTracking };
  const assisted = !!player && isAssisted(state, player);
  memory.flights.push({ ...handling, seat, startMs: state.timeMs, from: at, at, assisted });
  delete memory.seats[seat];
}

function land(memory: Memory, event: ArenaEvent): ActionRow<keyof typeof COLUMNS>[] {
  const hit = event.type === 'hit' || event.type === 'kill';
  if (!hit && event.type !== 'miss' && event.type !== 'shielded') return [];
  const [seat, at] = [hit ? event.by : event.seat, flat(event.at)];
  const [flight] = memory.flights
    .filter((one) => one.seat === seat)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at));
  if (!flight) return [];
  memory.flights = memory.flights.filter((other) => other !== flight);
  const { startMs, means, assisted, from, lostTracking } = flight;
  const ending = { result: event.type, hit, target: hit ? event.seat : null, rangeM: distance(from, at) };
  return [{ seat, startMs, cells: { by: meansCell(means), assisted, ...ending, lostTracking } }];
}

export const watcher: Watcher<Arena, Memory, keyof typeof COLUMNS> = {
  label: 'Shots',
  meaning: 'A shot, from the muzzle until it met something',
  columns: COLUMNS,
  seatColumns: {
    kills: { label: 'Kills', meaning: 'How often the seat put another out' },
    deaths: { label: 'Times out', meaning: 'How often it was put out' },
  },
  seatCells: ({ players }, seat) => ({ kills: players[seat]?.kills ?? 0, deaths: players[seat]?.deaths ?? 0 }),
  start: () => ({ flights: [], seats: {}, lastMeans: {}, holds: [] }),
  watch(memory, moment) {
    const { state, events } = moment;
    followInput(memory, moment);
    for (const event of events)
      if (event.type === 'shot' || event.type === 'empty') launch(memory, state, event.seat, flat(event.at));
    const rows = events.flatMap((event) => land(memory, event));
    for (const [index, flight] of memory.flights.entries()) {
      const shot = state.shots[index];
      if (shot) flight.at = flat(shot.at);
    }
    return rows;
  },
};
