import type { Game, GameState, Setup } from './game.ts';
import { isRunning, startSession, step } from './session.ts';

const CUT_AT_MS = 30 * 60_000;

/** Lets the bots in `setup.seats` play to the end, or for 30 minutes of game time. */
export function selfplay(game: Game, setup: Setup): GameState {
  const session = startSession(game, setup);
  while (isRunning(session) && session.state.timeMs < CUT_AT_MS) {
    session.state.events.length = 0;
    step(session);
  }
  return session.state;
}
