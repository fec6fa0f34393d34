// How a game comes onto the table, and how it leaves.
import { type Game, type Options, peopleIn, type Setup } from '../game-kit/game.ts';
import { gameOf, hasTrait } from '../games/list.ts';
import { below } from '../random.ts';
import { isRanked, tableName } from '../stored/ranking.ts';
import { ATTRACT_MS } from './attract.ts';
import { hasTablePlayer, withGuests } from './guest-seats.ts';
import type { StagedPurpose } from './messages.ts';
import { startPlayback } from './playback.ts';
import { createRecorder, takeReports } from './recorder.ts';
import { disposeSession, resumeSession, type Session, saveSession, startSession } from './session.ts';
import { canStart, gameSetup, lessonSetup } from './setups.ts';
import type { Current, Match, SavedGame } from './state.ts';
import { NEW_VISIT, participantOf, type Visit } from './visit.ts';

/** Whoever comes back within this time can go on with their game. */
const SET_ASIDE_MS = 300_000;

export const rulesOf = ({ games }: Match, { mode }: Setup): Game => games[gameOf(mode).id] as Game;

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

export function endVisit(match: Match, setAside: Match['setAside']): void {
  setVisit(match, NEW_VISIT, setAside);
  match.news.push({ type: 'visit-ended' });
}

function startGame(match: Match, setup: Setup, relieved: Session['relieved'] = {}): void {
  const { context, visit } = match;
  match.nextSeed = (match.nextSeed + 1) >>> 0;
  const isLogged = context.keepsStudyLog && !hasTrait(setup.mode, 'staff') && peopleIn(setup).length > 0;
  replaceGame(match, {
    purpose: 'game',
    session: { ...startSession(rulesOf(match, setup), setup, match.contacts, isLogged), relieved },
    recorder: isLogged ? createRecorder(setup, match.isoTime(), participantOf(visit)) : undefined,
  });
}

/** Starts a game, if it is on offer. A mode's lesson comes first, until it has been finished or skipped in this visit. */
export function startMode(match: Match, mode: string, side: number, isForGuests = false): void {
  const { context, visit, current } = match;
  if (!canStart(context, mode)) return;
  const chosen = gameSetup(context, visit, mode, side, match.nextSeed);
  // A game that a guest has started must not wait for somebody at the table.
  const seats = chosen.seats.map((seat) => (isForGuests && seat === 'person' ? 'novice' : seat));
  const setup = withGuests({ ...chosen, seats }, context.guests);
  const endsLesson = current?.purpose === 'lesson' && current.session.state.setup.mode === mode;
  setVisit(match, endsLesson ? { ...visit, taught: [...visit.taught, mode] } : visit, null);
  if (hasTrait(mode, 'lesson') && !match.visit.taught.includes(mode) && hasTablePlayer(setup)) {
    const lesson = { ...lessonSetup(setup), seed: below(match.attract.random, 2 ** 32) };
    replaceGame(match, { purpose: 'lesson', session: startSession(rulesOf(match, setup), lesson, match.contacts) });
  } else startGame(match, setup);
}

export function playAgain(match: Match): void {
  const { context, current } = match;
  if (current?.purpose !== 'game') return;
  const { game, state, relieved } = current.session;
  if (!state.outcome || !canStart(context, state.setup.mode)) return;
  const setup = { ...state.setup, seed: match.nextSeed, data: game.again?.(state) ?? state.setup.data };
  startGame(match, withGuests(setup, context.guests), relieved);
}

export function stage(match: Match, purpose: StagedPurpose, setup: Setup): void {
  const playback = purpose === 'replay' ? startPlayback(rulesOf(match, setup), setup) : undefined;
  const session = playback?.session ?? startSession(rulesOf(match, setup), setup, match.contacts);
  replaceGame(match, { purpose, session, playback });
}

export function leave(match: Match, endsVisit: boolean): void {
  const game = endsVisit || match.current?.session.state.outcome ? null : saveGame(match);
  if (match.current?.purpose !== 'attract') replaceGame(match, null);
  if (game) setVisit(match, match.visit, { game, visit: null, leftMs: SET_ASIDE_MS });
  if (endsVisit) endVisit(match, match.setAside?.visit ? match.setAside : null);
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
  leave(match, false);
  const { setAside: kept, visit } = match;
  endVisit(match, kept && { ...kept, visit: kept.visit ?? visit });
}

export function takeUp(match: Match): void {
  const kept = match.setAside;
  if (!kept) return;
  setVisit(match, kept.visit ?? match.visit, null);
  resumeGame(match, kept.game);
}

export function forget(match: Match, code: number): void {
  const { current, visit, setAside: kept } = match;
  const isTheirs = (game?: Pick<SavedGame, 'recorder'> | null): boolean =>
    game?.recorder?.head.participant?.code === code;
  if (isTheirs(kept?.game) || kept?.visit?.code === code) setVisit(match, visit, null);
  if (isTheirs(current) || visit.code === code) leave(match, true);
}

/** Reports the score of the game that has just ended, and again when it gets a name. */
export function enterScore({ current, news }: Match, name: string): void {
  if (current?.purpose !== 'game' || !isRanked(current.session.state)) return;
  const { setup, score } = current.session.state;
  news.push({ type: 'score', table: tableName(setup), score: { id: setup.seed, score, name } });
}

/** In a kiosk, only what staff have taught a game is stored. What visitors achieve lasts for their visit. */
function remember(match: Match, mode: string, memory: Options): void {
  const { id } = gameOf(mode);
  const { [id]: _outdated, ...others } = match.visit.memories;
  const isStored = !match.context.kiosk || hasTrait(mode, 'staff');
  if (isStored) match.news.push({ type: 'memory', gameId: id, memory });
  setVisit(match, { ...match.visit, memories: isStored ? others : { ...others, [id]: memory } });
}

/** Runs a step of the game, and deals with what has come of it: something to remember, or the end. */
export function play(match: Match, current: Current, act: () => void): void {
  const { purpose, session } = current;
  const [hadEnded, oldMemory] = [session.state.outcome !== null, session.state.setup.memory];
  act();
  match.hasChanged = true;
  const { state } = session;
  const { mode, memory, table } = state.setup;
  // What comes of a block's game goes into the study's data, and nowhere else.
  if (session.lock) return;
  if (purpose === 'game' && memory && memory !== oldMemory) remember(match, mode, memory);
  if (purpose === 'attract' && (state.outcome || state.timeMs > ATTRACT_MS.until)) replaceGame(match, null);
  if (hadEnded || !state.outcome) return;
  if (purpose === 'lesson') {
    startMode(match, mode, table.side ?? 0);
    // Staff may have hidden the game meanwhile.
    if (match.current === current) replaceGame(match, null);
  } else if (purpose === 'game' && isForStaff(current)) replaceGame(match, null);
  else enterScore(match, '');
  reportToStudyLog(match);
}
