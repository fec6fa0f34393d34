import type { Game, Setup } from '../game-kit/game.ts';
import type { LoggedInput, ReplayPart } from '../study/records.ts';
import { apply, isRunning, type Session, startSession, step } from './session.ts';

/** A game that hears nothing but a log. */
export interface Playback {
  session: Session;
  waiting: LoggedInput[];
  /** How far the log has been handed in. */
  untilTicks: number;
}

/** The bots' inputs are in the log, so they do not play again. */
export const startPlayback = (game: Game, setup: Setup): Playback => ({
  session: { ...startSession(game, setup), bots: [] },
  waiting: [],
  untilTicks: 0,
});

export function addPart(playback: Playback, { inputs, ticks }: ReplayPart): void {
  playback.waiting.push(...inputs);
  playback.untilTicks = ticks;
}

/** Plays the inputs that are due, and one tick. False if the game is over or the log has run out. */
export function stepPlayback({ session, waiting, untilTicks }: Playback): boolean {
  for (let next = waiting[0]; next && next[0] <= session.ticks; next = waiting[0]) {
    apply(session, next[1]);
    waiting.shift();
  }
  if (!isRunning(session) || session.ticks >= untilTicks) return false;
  step(session);
  return true;
}
