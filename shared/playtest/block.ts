// What the match is to have on the table during a group's visit.
import type { Options, Seat } from '../game-kit/game.ts';
import { conditionOf, type Group } from './group.ts';
import type { Control } from './protocol.ts';
import { isPlaying, stepKey } from './steps.ts';
import type { BlockTag } from './tag.ts';

/** A block's lesson, or its games. */
export interface Block {
  /** Tells it from every other, also of other visits. */
  key: string;
  isLesson: boolean;
  mode: string;
  seats: readonly Seat[];
  options: Options;
  controls: readonly Control[];
  durationMs: number;
  /** How much of it had been played when the host last heard. It counts only if the match has lost its own clock. */
  playedMs: number;
  /** The experimenter has paused the visit. */
  isHeld: boolean;
  tag: BlockTag;
}

/** The group that has the table to itself. */
export interface GroupVisit {
  id: string;
  block: Block | null;
}

/** How far the match has got with a block. */
export interface BlockProgress {
  key: string;
  playedMs: number;
  /** The lesson has been passed, or the time is up. */
  isOver: boolean;
}

export const blockKey = (group: Group): string => `${group.id} ${stepKey(group)}`;

/** Null while the participants read or answer. */
export function blockOf(group: Group): Block | null {
  const { kind, block, attempt, playedMs, isPaused } = group.step;
  if (!isPlaying(group) || block === null || attempt === null) return null;
  const { id, mode, seats, options, controls, durationS } = conditionOf(group, block);
  return {
    key: blockKey(group),
    isLesson: kind === 'lesson',
    mode,
    seats,
    options,
    controls,
    durationMs: Math.round(durationS * 1000),
    playedMs,
    isHeld: isPaused,
    tag: {
      visit: group.id,
      visitAt: group.startedAt,
      protocol: group.protocolName,
      group: group.group,
      block,
      attempt,
      condition: id,
      codes: seats.map((_, seat) => group.participants.find((one) => one.seat === seat)?.code ?? null),
    },
  };
}
