// What the thumbs do on the screen. On the left one walks, elsewhere it looks, and a tap anywhere fires.
import { clamp, distance, length, scale, sub, type Vec, withLength } from '../../../../shared/game-kit/index.ts';
import type { Turn } from './tilt.ts';

/** A thumb that comes down within this share of the width walks. */
const WALK_SHARE = 0.42;
/** The stick is at its rim this many pixels from where the thumb came down, and does nothing within `dead`. */
export const STICK_PX = { rim: 52, dead: 7 };
/** A touch that is this short and this still is a tap. */
const TAP = { ms: 300, px: 12 };
/** Dragging turns the view by this many radians for each pixel. */
const DRAG = { yaw: 0.0075, pitch: 0.003 };
const MAX_PITCH = 0.7;

/** The moves that the phone teaches. */
export type PhoneMove = 'walk' | 'look' | 'fire';

interface Thumb {
  /** The thumb on the fire button also looks, so that it can follow a rival. */
  job: PhoneMove;
  from: Vec;
  at: Vec;
  sinceMs: number;
  hasMoved: boolean;
}

export interface Thumbs {
  down: Map<number, Thumb>;
  view: Turn;
  /** A shot or a jump has been asked for since the last frame. */
  wantsShot: boolean;
  wantsJump: boolean;
  /** The weapon points over the shoulder until then. */
  behindUntilMs: number;
  hasBegun: boolean;
  tried: Set<PhoneMove>;
}

export const createThumbs = (): Thumbs => ({
  down: new Map(),
  view: { yaw: 0, pitch: 0 },
  wantsShot: false,
  wantsJump: false,
  behindUntilMs: 0,
  hasBegun: false,
  tried: new Set(),
});

export const thumbThat = ({ down }: Thumbs, job: PhoneMove): Thumb | undefined =>
  [...down.values()].find((thumb) => thumb.job === job);

export const jobAt = (thumbs: Thumbs, [x]: Vec, widthPx: number): PhoneMove =>
  x < WALK_SHARE * widthPx && !thumbThat(thumbs, 'walk') ? 'walk' : 'look';

export function turnView({ view }: Thumbs, { yaw, pitch }: Turn): void {
  view.yaw += yaw;
  view.pitch = clamp(view.pitch + pitch, -MAX_PITCH, MAX_PITCH);
}

function askForShot(thumbs: Thumbs): void {
  thumbs.wantsShot = true;
  thumbs.tried.add('fire');
}

export function press(thumbs: Thumbs, id: number, job: PhoneMove, at: Vec, nowMs: number): void {
  thumbs.down.set(id, { job, from: at, at, sinceMs: nowMs, hasMoved: false });
  thumbs.hasBegun = true;
  if (job === 'fire') askForShot(thumbs);
}

export function move(thumbs: Thumbs, id: number, at: Vec): void {
  const thumb = thumbs.down.get(id);
  if (!thumb) return;
  const [right, down] = sub(at, thumb.at);
  thumb.at = at;
  thumb.hasMoved ||= distance(thumb.from, at) > TAP.px;
  if (thumb.hasMoved && thumb.job !== 'fire') thumbs.tried.add(thumb.job);
  if (thumb.job !== 'walk') turnView(thumbs, { yaw: right * DRAG.yaw, pitch: -down * DRAG.pitch });
  // The stick follows a thumb that has left its rim, so that turning round takes only a short move.
  else if (distance(thumb.from, at) > STICK_PX.rim) thumb.from = sub(at, withLength(sub(at, thumb.from), STICK_PX.rim));
}

export function lift(thumbs: Thumbs, id: number, nowMs: number): void {
  const thumb = thumbs.down.get(id);
  if (thumb && thumb.job !== 'fire' && !thumb.hasMoved && nowMs - thumb.sinceMs < TAP.ms) askForShot(thumbs);
  thumbs.down.delete(id);
}

/** The stick's push, to the right and down the screen, of a length up to 1. */
export function pushOf(thumbs: Thumbs): Vec {
  const thumb = thumbThat(thumbs, 'walk');
  const push = thumb ? sub(thumb.at, thumb.from) : ([0, 0] as const);
  return length(push) < STICK_PX.dead ? [0, 0] : scale(push, 1 / Math.max(STICK_PX.rim, length(push)));
}
