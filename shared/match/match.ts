// The one owner of what is played on the table. It knows no socket, thread or clock: all of that is handed in.
import { TICK_MS } from '../game-kit/game.ts';
import type { Contact } from '../table.ts';
import { createAttract, isTimeForNext, takeWarmGame, warmUp } from './attract.ts';
import { followBlock, reportBlock, tickBlock } from './blocks.ts';
import { followGuests } from './guest-seats.ts';
import { leave, play, replaceGame, resumeGame, saveGame, setVisit } from './lifecycle.ts';
import { isStaged, type Snapshot } from './messages.ts';
import { stepPlayback } from './playback.ts';
import { openSeats } from './seating.ts';
import { isRunning, step } from './session.ts';
import type { Checkpoint, Match } from './state.ts';
import { NEW_VISIT } from './visit.ts';

/** After a longer stall, such as a sleeping machine, the game does not race to make the time up. */
const MAX_CATCH_UP_TICKS = 15;
/** With no page and no guest for this long, the players have left. */
const VISIT_WITHOUT_PAGE_MS = 120_000;

export interface MatchOptions extends Pick<Match, 'games' | 'isoTime' | 'context' | 'nowMs'> {
  seed: number;
  /** What lies on the table already. */
  contacts: readonly Contact[];
  checkpoint?: Checkpoint;
}

export function createMatch({ seed, contacts, checkpoint, ...given }: MatchOptions): Match {
  const match: Match = {
    ...given,
    contacts: new Map(contacts.map((contact) => [contact.id, contact])),
    visit: NEW_VISIT,
    current: null,
    setAside: null,
    block: null,
    attract: createAttract(seed),
    nextSeed: checkpoint?.nextSeed ?? seed,
    speed: 1,
    nextTickMs: given.nowMs,
    withoutPageMs: 0,
    crashes: { count: 0, atTicks: 0 },
    hasChanged: true,
    taps: [],
    news: [],
  };
  setVisit(match, checkpoint?.visit ?? NEW_VISIT, checkpoint?.setAside ?? null);
  // The visit's own file may be ahead of the checkpoint. The game of a block that is over stays as it was logged.
  const { groupVisit } = match.context;
  const isDue = checkpoint?.block ? checkpoint.block.key === groupVisit?.block?.key : !groupVisit;
  if (isDue) match.block = checkpoint?.block ?? null;
  if (isDue && checkpoint?.game) resumeGame(match, checkpoint.game);
  reportBlock(match);
  return match;
}

function runOutTimers(match: Match, passedMs: number): void {
  if (match.setAside) match.setAside.leftMs -= passedMs;
  if (match.setAside && match.setAside.leftMs <= 0) setVisit(match, match.visit, null);
  const { hasPage, groupVisit, guests = {} } = match.context;
  const isAbandoned =
    !hasPage && !groupVisit && Object.values(guests).every(({ isAway }) => isAway) && !isStaged(match.current?.purpose);
  match.withoutPageMs = isAbandoned ? match.withoutPageMs + passedMs : 0;
  if (match.withoutPageMs < VISIT_WITHOUT_PAGE_MS) return;
  match.withoutPageMs = 0;
  leave(match, true);
}

function tick(match: Match): void {
  followBlock(match);
  const warm = match.current || match.context.groupVisit ? null : takeWarmGame(match.attract);
  if (warm) replaceGame(match, { purpose: 'attract', session: warm });
  const { current } = match;
  const runs = !!current && isRunning(current.session) && (current.purpose !== 'attract' || match.context.hasPage);
  if (runs) play(match, current, () => (current.playback ? stepPlayback(current.playback) : step(current.session)));
  tickBlock(match, runs);
}

/** Plays the ticks that are due by this time. The next is then due at `nextTickMs`. */
export function advance(match: Match, nowMs: number): void {
  const tickMs = TICK_MS / match.speed;
  runOutTimers(match, nowMs - match.nowMs);
  match.nowMs = nowMs;
  followGuests(match);
  match.nextTickMs = Math.max(match.nextTickMs, nowMs - MAX_CATCH_UP_TICKS * tickMs);
  for (; match.nextTickMs <= nowMs; match.nextTickMs += tickMs) tick(match);
}

/** Does a little of the work that can wait, though none while people play. Returns whether there was any. */
export function doIdleWork({ attract, games, context, current }: Match): boolean {
  const isFree = !current || (current.purpose === 'attract' && isTimeForNext(current.session));
  return isFree && warmUp(attract, games, context);
}

/** The game as it is now, and its events since the last call. The snapshot shares the live state, so copy it at once. */
export function takeSnapshot(match: Match): { snapshot: Snapshot | null; events: unknown[] } {
  match.hasChanged = false;
  if (!match.current) return { snapshot: null, events: [] };
  const { purpose, session } = match.current;
  const { game, state, ticks, paused, pendingOptions } = session;
  const offers = purpose === 'game' && !session.lock ? openSeats(game, state) : [];
  return { snapshot: { purpose, state, ticks, paused, pendingOptions, offers }, events: state.events.splice(0) };
}

/** It also brings the study log up to date, in `news`. Like a snapshot, it has to be copied at once. */
export function takeCheckpoint(match: Match): Checkpoint {
  const { visit, setAside, nextSeed, block } = match;
  return { game: saveGame(match), visit, setAside, nextSeed, block };
}
