import { changesOf, type TableState } from '../table.ts';
import type { Game, GameState, Input, Setup } from './game.ts';

/** One game being played. */
export interface Session {
  game: Game;
  state: GameState;
  paused: boolean;
}

export function feed(session: Session, input: Input): void {
  if (!session.paused) session.game.apply(session.state, input);
}

/** Wood that already lies there counts. A finger does not: it came for the menu. */
function introduce(session: Session, table: TableState): void {
  for (const change of changesOf(table, 'down')) if (change.contact.kind !== 'touch') feed(session, change);
}

export function startSession(game: Game, setup: Setup, table: TableState): Session {
  const session = { game, state: game.start(setup), paused: false };
  introduce(session, table);
  return session;
}

/** A paused game lets go of everything, so the table may change in any way until it resumes. */
export function setPaused(session: Session, paused: boolean, table: TableState): void {
  if (paused === session.paused) return;
  for (const change of changesOf(table, 'cancel')) feed(session, change);
  session.paused = paused;
  introduce(session, table);
}

export const isRunning = ({ paused, state }: Session): boolean => !paused && !state.outcome;

export function step(session: Session): void {
  if (isRunning(session)) session.game.tick(session.state);
}
