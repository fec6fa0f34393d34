// One player's view of the match on a device of their own: the flat room view, a phone or a headset.
// It has no camera. It smooths what the host sends, and adds the player's own shots, sparks and sound.
import type { Group, Object3D } from 'three';
import { bulkOf, paceOf } from '../../../shared/games/arena/hall.ts';
import { createInterpolator, type Shown } from '../../../shared/games/arena/interpolation.ts';
import { muzzleBeside } from '../../../shared/games/arena/players.ts';
import type { Landing } from '../../../shared/games/arena/shots.ts';
import type { Pose3 } from '../../../shared/games/arena/space.ts';
import type { ArenaEvent, Happening } from '../../../shared/games/arena/state.ts';
import { type Avatar, takesPart, type WorldState } from '../../../shared/games/arena/world-state.ts';
import { playEffect, seatColour, WHITE } from '../../game-kit/index.ts';
import { createBursts } from './bursts.ts';
import { ITEM_LOOKS } from './colours.ts';
import { createOwnShots } from './own-shots.ts';
import { relativeTo } from './poses.ts';
import { SOUNDS } from './sounds.ts';
import { addOwnWeapon, addShot, createWorld } from './world.ts';

const FLASH_MS = 220;
export const RECOIL_MS = 160;
/** After a longer gap between frames, shots carry on from where they were, and what happened meanwhile is not played. */
const STALE_MS = 500;
/** One's own shot grows to its full size over this many metres, or it would fill the view as it leaves. */
const GROWN_METRES = 3;

/** The controls of a device that tracks its own player, as they are in this frame. */
export interface OwnControls {
  head: Pose3;
  wand: Pose3;
  trigger: boolean;
}

export interface Seen extends Shown {
  eye: Pose3;
  muzzle: Pose3;
  pointer: Landing;
  /** The device's own weapon has fired in this frame. */
  hasFired: boolean;
}

export interface FirstPerson {
  group: Group;
  /** The opaque floor, walls and ceiling, which passthrough hides. */
  hall: Object3D;
  receive(world: WorldState, events: readonly ArenaEvent[], nowMs: number): void;
  /** The match as `update` will show it at this time. */
  sample(nowMs: number): Shown | null;
  /** Sets the scene for a frame. Without `own`, it is seen from where the host has the player. Null until a snapshot. */
  update(nowMs: number, own: OwnControls | null, calm: boolean): Seen | null;
}

interface FirstPersonOptions {
  /** False where the device draws a weapon of its own. */
  hasWeapon: boolean;
}

export function createFirstPerson(seat: number, { hasWeapon }: FirstPersonOptions = { hasWeapon: true }): FirstPerson {
  const [scene, interpolator, ownShots, bursts] = [
    createWorld(seat),
    createInterpolator(),
    createOwnShots(seat),
    createBursts(),
  ];
  let waiting: { event: Happening; arrivedMs: number }[] = [];
  /** The player's own pose is never held back for smoothing. */
  let newest: Avatar | undefined;
  const hitsMs: number[] = [];
  let [lastMs, firedMs] = [0, -Infinity];

  function play(event: Happening, world: WorldState, eye: Pose3, nowMs: number, calm: boolean): void {
    const { type, at } = event;
    const isOwn = event.seat === seat;
    // What the player does or suffers is heard inside their head, and so is the news that they have hit.
    const isInside = (isOwn && type !== 'miss' && type !== 'shielded') || ('by' in event && event.by === seat);
    playEffect(SOUNDS[type], { from: isInside ? [0, 0, 0] : relativeTo(eye, at), semitones: 2 * event.seat });
    if (type === 'shot' || type === 'empty') firedMs = isOwn ? nowMs : firedMs;
    if (type === 'hit') hitsMs[event.seat] = nowMs;
    if (calm || (isOwn && isInside)) return;
    const colour = seatColour(world.avatars[event.seat]?.team ?? 0);
    const burst = (kind: 'small' | 'medium' | 'large', tint: string): void =>
      bursts.start(kind, at, tint, bulkOf(world.hall), nowMs);
    if (type === 'miss') burst('small', colour);
    else if (type === 'shielded') burst('small', WHITE);
    else if (type === 'hit' || type === 'spawn') burst('medium', colour);
    else if (type === 'kill') burst('large', colour);
    else if (event.type === 'item') burst('medium', ITEM_LOOKS[event.item].colour);
  }

  /** Fires and flies the device's own shots, and returns their events, which replace the host's. */
  function shoot(world: WorldState, muzzle: Pose3, trigger: boolean, nowMs: number): Happening[] {
    const type = world.avatars[seat]?.ammo ? 'shot' : 'empty';
    const misses = ownShots.fly(world, Math.min(STALE_MS, nowMs - lastMs));
    const events = misses.map((at): Happening => ({ type: 'miss', at, seat }));
    return ownShots.pull(world, muzzle, trigger, nowMs) ? [...events, { type, at: muzzle.at, seat }] : events;
  }

  function update(nowMs: number, own: OwnControls | null, calm: boolean): Seen | null {
    const shown = interpolator.sample(nowMs);
    const avatar = newest;
    if (!shown || !avatar) return null;
    const { world } = shown;
    const colour = seatColour(avatar.team);
    const eye = own?.head ?? avatar.eye;
    const muzzle = own ? muzzleBeside(world.hall, eye.at, { head: eye, weapon: own.wand }) : avatar.muzzle;
    const isPredicted = (event: Happening): boolean =>
      own !== null && event.seat === seat && ['shot', 'empty', 'miss'].includes(event.type);
    for (const { event, arrivedMs } of waiting.splice(0))
      if (nowMs - arrivedMs < STALE_MS && !isPredicted(event)) play(event, world, eye, nowMs, calm);
    for (const event of own ? shoot(world, muzzle, own.trigger, nowMs) : []) play(event, world, eye, nowMs, calm);
    lastMs = nowMs;

    for (const { at, way } of ownShots.flying)
      addShot(
        scene,
        world.hall,
        at,
        way,
        colour,
        Math.min(1, Math.hypot(...relativeTo(muzzle, at)) / (GROWN_METRES * paceOf(world.hall))),
      );
    if (hasWeapon && takesPart(avatar))
      addOwnWeapon(scene, muzzle, colour, calm ? 0 : fading(firedMs, RECOIL_MS, nowMs));
    bursts.addTo(scene.solid, nowMs);
    const shots = own ? world.shots.filter((shot) => shot.seat !== seat) : world.shots;
    const flashes = hitsMs.map((hitMs) => fading(hitMs, FLASH_MS, nowMs));
    const pointer = scene.draw({ ...world, shots }, { eye, muzzle, nowMs, calm, flashes });
    return { ...shown, eye, muzzle, pointer, hasFired: firedMs === nowMs };
  }

  return {
    group: scene.group,
    hall: scene.hall,
    receive(world, events, nowMs) {
      interpolator.receive(world, nowMs);
      newest = world.avatars[seat];
      waiting = waiting.filter(({ arrivedMs }) => nowMs - arrivedMs < STALE_MS);
      for (const event of events)
        if (event.type !== 'refused' && event.type !== 'grab') waiting.push({ event, arrivedMs: nowMs });
    },
    sample: interpolator.sample,
    update,
  };
}

/** Falls from 1 at `sinceMs` to 0 after `lifeMs`. */
export const fading = (sinceMs: number, lifeMs: number, nowMs: number): number =>
  Math.max(0, 1 - (nowMs - sinceMs) / lifeMs);
