// The games that bots play while nobody else does. Each is played ahead in the background until it is worth seeing.
import type { Game } from '../game-kit/game.ts';
import { gameOf, hasTrait, MODES } from '../games/list.ts';
import { below, createRandom, type Random } from '../random.ts';
import type { Context } from './messages.ts';
import { isRunning, type Session, startSession, step } from './session.ts';
import { attractSetup, canStart } from './setups.ts';

/** Empty boards attract nobody, so a game is shown between these game times. */
export const ATTRACT_MS = { from: 18_000, until: 70_000 };

/** The next game waits until this one has been shown for so long. At launch, the page needs the processor first. */
const PREPARE_NEXT_AFTER_MS = 10_000;

export interface Attract {
  random: Random;
  turn: number;
  /** The game that is to be shown next. */
  next: Session | null;
}

export const createAttract = (seed: number): Attract => ({ random: createRandom(seed), turn: 0, next: null });

const isWarm = (session: Session): boolean => !isRunning(session) || session.state.timeMs >= ATTRACT_MS.from;

export const isTimeForNext = ({ state }: Session): boolean => state.timeMs >= ATTRACT_MS.from + PREPARE_NEXT_AFTER_MS;

/** Does one tick's work on the next game, so that the caller can stop at any moment. Returns whether there was any. */
export function warmUp(attract: Attract, games: Record<string, Game>, context: Context): boolean {
  const { next } = attract;
  if (next) {
    if (isWarm(next)) return false;
    step(next);
    next.state.events = [];
    return true;
  }
  const modes = MODES.filter((mode) => hasTrait(mode, 'attract') && canStart(context, mode));
  const mode = modes[++attract.turn % modes.length];
  if (!mode) return false;
  const setup = attractSetup(context, mode, below(attract.random, 2 ** 32));
  attract.next = startSession(games[gameOf(mode).id] as Game, setup);
  return true;
}

export function takeWarmGame(attract: Attract): Session | null {
  const { next } = attract;
  if (!next || !isWarm(next)) return null;
  attract.next = null;
  return next;
}
