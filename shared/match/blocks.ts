// Plays the blocks of a group's visit. The host says which block is due, and the match keeps its clock.
import { optionsFor } from '../game-kit/entry.ts';
import { type Setup, TICK_MS } from '../game-kit/game.ts';
import { gameOf } from '../games/list.ts';
import type { Block } from '../playtest/block.ts';
import { controlsOf } from '../table.ts';
import { withGuests } from './guest-seats.ts';
import { replaceGame, rulesOf } from './lifecycle.ts';
import { playingGuests } from './lock.ts';
import { createRecorder } from './recorder.ts';
import { setPaused, startSession } from './session.ts';
import type { BlockClock, Match } from './state.ts';

/** A game that ends early stays in view for this long. The block's clock waits meanwhile. */
const RESTART_AFTER_MS = 4000;
const TICKS_PER_REPORT = Math.round(1000 / TICK_MS);

/** Nothing that an earlier visitor has chosen gets into it, so every group plays the same game. */
function blockSetup({ context, nextSeed }: Match, block: Block): Setup {
  const { mode, seats, options, controls, isLesson } = block;
  const { tokens, mouse } = controlsOf(context.table);
  // Hints and lessons show only the controls that count.
  const offered = { tokens: tokens && controls.includes('tokens'), fingers: controls.includes('fingers'), mouse };
  const setup: Setup = {
    mode,
    seed: nextSeed,
    table: {
      ...context.table,
      side: 0,
      controls: offered,
    },
    seats,
    options: optionsFor(gameOf(mode), mode, options),
    memory: context.memories[gameOf(mode).id],
    ...(isLesson && { lesson: true }),
  };
  return withGuests(setup, playingGuests(block, context.guests));
}

function startGame(match: Match, block: Block): void {
  const setup = blockSetup(match, block);
  const { isLesson, controls, tag } = block;
  match.nextSeed = (match.nextSeed + 1) >>> 0;
  replaceGame(match, {
    purpose: isLesson ? 'lesson' : 'game',
    session: startSession(rulesOf(match, setup), setup, match.contacts, !isLesson, { controls }),
    recorder: isLesson ? undefined : createRecorder(setup, match.isoTime(), undefined, tag),
  });
}

export function reportBlock({ block, news }: Match): void {
  if (block)
    news.push({ type: 'block', key: block.key, playedMs: Math.round(block.ticks * TICK_MS), isOver: block.isOver });
}

/** It is always the participants who go on, when they are ready. */
function pause(match: Match): void {
  const session = match.current?.session;
  if (!session || session.paused) return;
  setPaused(session, true, match.contacts);
  match.hasChanged = true;
  reportBlock(match);
}

function startClock({ key, playedMs }: Block): BlockClock {
  return { key, ticks: Math.round(playedMs / TICK_MS), ticksSinceEnd: 0, isOver: false };
}

/** Makes the table fit the block that is due: starts its game, pauses it, or takes it away. */
export function followBlock(match: Match): void {
  const { groupVisit, hasPage } = match.context;
  const block = groupVisit?.block;
  if (match.block?.key !== block?.key) {
    replaceGame(match, null);
    match.block = block ? startClock(block) : null;
  }
  const clock = match.block;
  if (!block || !clock || clock.isOver) return;
  if (!match.current) startGame(match, block);
  // The block's time must not pass while nobody can see the game.
  if (block.isHeld || !hasPage) pause(match);
}

/** Call this after every tick, and say whether the game has run in it. */
export function tickBlock(match: Match, hasRun: boolean): void {
  const [block, clock, session] = [match.context.groupVisit?.block, match.block, match.current?.session];
  if (!block || !clock || !session) return;
  const { outcome } = session.state;
  if (hasRun && !block.isLesson) clock.ticks++;
  clock.ticksSinceEnd = outcome ? clock.ticksSinceEnd + 1 : 0;
  clock.isOver = block.isLesson ? outcome !== null : clock.ticks >= Math.round(block.durationMs / TICK_MS);
  if (clock.isOver) replaceGame(match, null);
  else if (clock.ticksSinceEnd * TICK_MS >= RESTART_AFTER_MS) {
    startGame(match, block);
    if (session.paused) pause(match);
  }
  if (clock.isOver || (hasRun && !block.isLesson && clock.ticks % TICKS_PER_REPORT === 0)) reportBlock(match);
}
