// Collects what each seat does in a game, for the study log.
import { type Game, type GameState, type Setup, seatsFor } from '../game-kit/game.ts';
import type { Means, TableCell, WatchedInput } from '../game-kit/watcher.ts';
import { gameOf } from '../games/list.ts';
import type { LoggedAction, SeatFigures } from './seats.ts';

type InputCounts = NonNullable<SeatFigures['inputs']>;

/** It survives JSON, as it goes into checkpoints. */
export interface ActionWatch {
  /** What the game's own watcher keeps. */
  memory: unknown;
  count: number;
  /** The actions that have ended since the caller last emptied this list. */
  finished: LoggedAction[];
  /** By seat. */
  inputs: Record<number, InputCounts>;
  /** The seats that some input may or may not have come from, so that their counts are not known. */
  uncounted: number[];
  /** The game's lost tokens as of the last moment. */
  lostTokens: number;
}

interface Watched {
  game: Game;
  state: GameState;
  lostTokens: number;
  actionWatch: ActionWatch;
}

const NO_INPUTS: InputCounts = { touches: 0, tokensLaid: 0, keyPresses: 0 };

export const createActionWatch = ({ watcher }: Game): ActionWatch => ({
  memory: watcher?.start(),
  count: 0,
  finished: [],
  inputs: {},
  uncounted: [],
  lostTokens: 0,
});

function meansOf({ guests }: Setup, input: WatchedInput): Means | undefined {
  if (input.phase === 'pose' || input.phase === 'action')
    return guests?.[input.seat]?.device ?? (input.phase === 'pose' ? 'room' : 'phone');
  const owned = input.phase === 'key' ? input : input.contact;
  if (owned.source === 'player') return guests?.[owned.seat ?? -1]?.device ?? 'phone';
  if (input.phase === 'key') return 'keys';
  const { kind } = input.contact;
  return kind === 'object' ? undefined : kind === 'touch' ? 'finger' : kind;
}

function countInput({ state, actionWatch: watch }: Watched, input: WatchedInput): void {
  if (input.phase !== 'key' && (input.phase !== 'down' || input.contact.kind === 'object')) return;
  const seats = seatsFor(state.setup, input.phase === 'key' ? input : input.contact);
  const kind = input.phase === 'key' ? 'keyPresses' : input.contact.kind === 'touch' ? 'touches' : 'tokensLaid';
  if (seats.length > 1) watch.uncounted = [...new Set([...watch.uncounted, ...seats])];
  else
    for (const seat of seats) {
      const counts = watch.inputs[seat] ?? NO_INPUTS;
      watch.inputs[seat] = { ...counts, [kind]: counts[kind] + 1 };
    }
}

/** Three decimals are finer than anything is measured, and keep the log short. */
const roundCells = (cells: Record<string, TableCell>): Record<string, TableCell> =>
  Object.fromEntries(
    Object.entries(cells).map(([name, cell]) => [name, typeof cell === 'number' ? Number(cell.toFixed(3)) : cell]),
  );

/** Call it after each input and each tick, with the number of events that the state listed before it. */
export function watchActions(watched: Watched, eventsBefore: number, input?: WatchedInput): void {
  const { game, state, lostTokens, actionWatch: watch } = watched;
  if (input) countInput(watched, input);
  const moment = {
    state,
    events: state.events.slice(eventsBefore),
    input,
    by: input && meansOf(state.setup, input),
    isLoss: lostTokens > watch.lostTokens,
  };
  watch.lostTokens = lostTokens;
  for (const { seat, startMs, isBot, cells } of game.watcher?.watch(watch.memory, moment) ?? [])
    watch.finished.push({
      number: ++watch.count,
      seat,
      isBot: isBot ?? state.setup.seats[seat] !== 'person',
      startMs: Math.round(startMs),
      endMs: Math.round(state.timeMs),
      cells: roundCells(cells),
    });
}

const figuresBySeat = ({ setup, seatCounts }: GameState, seat: number): Record<string, number> =>
  Object.fromEntries(
    Object.entries(gameOf(setup.mode).figures)
      .filter(([, { bySeat }]) => bySeat)
      .map(([figure]) => [figure, seatCounts?.[seat]?.[figure] ?? 0]),
  );

/** How each seat stands by itself. */
export const seatFiguresOf = ({ game, state, actionWatch: watch }: Watched): SeatFigures[] =>
  state.setup.seats.map((_, seat) => ({
    isShared: state.sharedSeats?.includes(seat) ?? false,
    device: state.setup.guests?.[seat]?.device,
    inputs: watch.uncounted.includes(seat) ? null : (watch.inputs[seat] ?? NO_INPUTS),
    figures: figuresBySeat(state, seat),
    cells: roundCells(game.watcher?.seatCells(state, seat) ?? {}),
  }));
