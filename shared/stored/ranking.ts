import { appliesTo } from '../game-kit/entry.ts';
import type { GameState, Setup } from '../game-kit/game.ts';
import { gameOf, hasTrait } from '../games/list.ts';

export const MAX_NAME_LENGTH = 12;
export const PLACES = 5;

export interface Score {
  id: number;
  name: string;
  score: number;
  /** In local time, as 2010-11-15. */
  day: string;
}

/** The high scores by `tableName`, each table with the best first. */
export type ScoreTables = Record<string, Score[]>;

/** The name of a game's table of high scores, such as `coop difficulty=2 rules=modern`. */
export function tableName({ mode, options }: Pick<Setup, 'mode' | 'options'>): string {
  const ranked = Object.entries(gameOf(mode).options).filter(([, spec]) => spec.ranked && appliesTo(spec, mode));
  return [mode, ...ranked.map(([name]) => `${name}=${options[name]}`)].join(' ');
}

/** Whether a game that is under way may still get into the high scores. */
export const canBeRanked = ({ setup: { seats, mode }, fair }: GameState): boolean =>
  fair && hasTrait(mode, 'scores') && seats.includes('person');

/** Only people's own work counts: a win by a person, or a game with no bot in the team. */
export function isRanked(state: GameState): boolean {
  const { outcome, score, sharedSeats = [] } = state;
  const { seats } = state.setup;
  if (!outcome || score === 0 || !canBeRanked(state)) return false;
  const isOwnWork = (seat: number): boolean => seats[seat] === 'person' && !sharedSeats.includes(seat);
  return outcome.winner === null ? [...seats.keys()].every(isOwnWork) : isOwnWork(outcome.winner);
}

export const bestOf = (scores: readonly Score[], day?: string): Score[] =>
  scores.filter((score) => day === undefined || score.day === day).slice(0, PLACES);

/** Adds or renames a score, and keeps the best of all time and of its day. Among equals the earlier stays ahead. */
export function withScore(scores: readonly Score[], added: Score): Score[] {
  const isSame = ({ id, score }: Score): boolean => id === added.id && score === added.score;
  const all = scores.some(isSame)
    ? scores.map((old) => (isSame(old) ? { ...old, name: added.name } : old))
    : [...scores, added];
  all.sort((a, b) => b.score - a.score);
  const kept = new Set([...bestOf(all), ...bestOf(all, added.day)]);
  return all.filter((score) => kept.has(score));
}
