// How a game comes onto the table, and how it leaves.
import { type Game, peopleIn, type Setup } from '../game-kit/game.ts';
import { gameOf, hasTrait } from '../games/list.ts';
import { below } from '../random.ts';
import { isRanked, tableName } from '../stored/ranking.ts';
import { ATTRACT_MS } from './attract.ts';
import type { StagedPurpose } from './messages.ts';
import { startPlayback } from './playback.ts';
import { createRecorder, takeReports } from './recorder.ts';
import { disposeSession, resumeSession, saveSession, startSession } from './session.ts';
import { canStart, gameSetup, lessonSetup } from './setups.ts';
import type { Current, Match, SavedGame } from './state.ts';
import { NEW_VISIT, participantOf, type Visit } from './visit.ts';

/** Whoever comes back within this time can go on with their game. */
const SET_ASIDE_MS = 300_000;

const rulesOf = ({ games }: Match, { mode }: Setup): Game => games[gameOf(mode).id] as Game;

/** A mode for staff is neither anybody's play, nor to be resumed without the PIN. */
export const isForStaff = ({ session }: Current): boolean => hasTrait(session.state.setup.mode, 'staff');

export function reportToStudyLog({ current, news }: Match): void {
  if (current?.recorder) news.push(...takeReports(current.recorder, current.session));
}

export function replaceGame(match: Match, next: Current | null): void {
  reportToStudyLog(match);
  if (match.current) disposeSession(match.current.session);
  match.current = next;
  match.crashes.count = 0;
  match.hasChanged = true;
}

export function setVisit(match: Match, visit: Visit, setAside: Match['setAside'] = match.setAside): void {
  Object.assign(match, { visit, setAside });
  match.news.push({ type: 'visit', visit, setAside: setAside?.game.session.state.setup.mode ?? null });
}

/** Starts a game, if it is on offer. The first of each mode in a visit is led in by its lesson. */
export function startMode(match: Match, mode: string, side: number): void {
  const { context, visit } = match;
  if (!canStart(context, mode)) return;
  const setup = gameSetup(context, visit, mode, side, match.nextSeed);
  const rules = rulesOf(match, setup);
  const needsLesson = hasTrait(mode, 'lesson') && !visit.taught.includes(mode);
  setVisit(match, needsLesson ? { ...visit, taught: [...visit.taught, mode] } : visit, null);
  if (needsLesson) {
    const lesson = { ...lessonSetup(setup), seed: below(match.attract.random, 2 ** 32) };
    replaceGame(match, { purpose: 'lesson', session: startSession(rules, lesson) });
    return;
  }
  match.nextSeed = (match.nextSeed + 1) >>> 0;
  const isLogged = context.keepsStudyLog && !hasTrait(mode, 'staff') && peopleIn(setup).length > 0;
  replaceGame(match, {
    purpose: 'game',
    session: startSession(rules, setup, match.contacts, isLogged),
    recorder: isLogged ? createRecorder(setup, match.isoTime(), participantOf(visit)) : undefined,
  });
}

export function stage(match: Match, purpose: StagedPurpose, setup: Setup): void {
  const playback = purpose === 'replay' ? startPlayback(rulesOf(match, setup), setup) : undefined;
  const session = playback?.session ?? startSession(rulesOf(match, setup), setup, match.contacts);
  replaceGame(match, { purpose, session, playback });
}

export function leave(match: Match, endsVisit: boolean): void {
  if (match.current?.purpose !== 'attract') replaceGame(match, null);
  if (endsVisit) setVisit(match, NEW_VISIT);
}

/** The visitors' game, with its log brought up to the same moment, so that it goes on where the log ends. */
export function saveGame(match: Match): SavedGame | null {
  const { current } = match;
  reportToStudyLog(match);
  if (current?.purpose !== 'game' || isForStaff(current)) return null;
  return { session: saveSession(current.session), recorder: current.recorder };
}

/** The game comes back paused. */
export function resumeGame(match: Match, saved: SavedGame): void {
  const recorder = match.context.keepsStudyLog ? saved.recorder : undefined;
  const session = resumeSession(rulesOf(match, saved.session.state.setup), saved.session, recorder !== undefined);
  replaceGame(match, { purpose: 'game', session, recorder });
}

export function setAside(match: Match): void {
  const game = saveGame(match);
  leave(match, false);
  setVisit(match, NEW_VISIT, game ? { game, visit: match.visit, leftMs: SET_ASIDE_MS } : match.setAside);
}

export function takeUp(match: Match): void {
  const kept = match.setAside;
  if (!kept) return;
  setVisit(match, kept.visit, null);
  resumeGame(match, kept.game);
}

/** Reports the score of the game that has just ended, and again when it gets a name. */
export function enterScore({ current, news }: Match, name: string): void {
  if (current?.purpose !== 'game' || !isRanked(current.session.state)) return;
  const { setup, score } = current.session.state;
  news.push({ type: 'score', table: tableName(setup), score: { id: setup.seed, score, name } });
}

/** Runs a step of the game, and deals with what has come of it: something to remember, or the end. */
export function play(match: Match, current: Current, act: () => void): void {
  const { purpose, session } = current;
  const [hadEnded, oldMemory] = [session.state.outcome !== null, session.state.setup.memory];
  act();
  match.hasChanged = true;
  const { state } = session;
  const { mode, memory, table } = state.setup;
  if (purpose === 'game' && memory && memory !== oldMemory)
    match.news.push({ type: 'memory', gameId: gameOf(mode).id, memory });
  if (purpose === 'attract' && (state.outcome || state.timeMs > ATTRACT_MS.until)) replaceGame(match, null);
  if (hadEnded || !state.outcome) return;
  if (purpose === 'lesson') {
    replaceGame(match, null);
    startMode(match, mode, table.side ?? 0);
  } else if (purpose === 'game' && isForStaff(current)) replaceGame(match, null);
  else enterScore(match, '');
  reportToStudyLog(match);
}
