import { type Game, type GameState, type Setup, TICK_MS } from '../game-kit/game.ts';
import { disposeSession, isRunning, startSession, step } from './session.ts';

const MAX_TICKS = Math.round((30 * 60_000) / TICK_MS);

/** Lets the bots in `setup.seats` play to the end, or for 30 minutes of game time. */
export function selfplay(game: Game, setup: Setup): GameState {
  const session = startSession(game, setup);
  while (isRunning(session) && session.ticks < MAX_TICKS) {
    if (session.state.events.length > 0) session.state.events = [];
    step(session);
  }
  disposeSession(session);
  return session.state;
}
