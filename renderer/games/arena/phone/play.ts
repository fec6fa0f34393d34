// The phone's frames: it moves its player, draws the view, and tells the host.
import { scale, type Vec } from '../../../../shared/game-kit/index.ts';
import type { PhoneAction } from '../../../../shared/games/arena/actions.ts';
import type { ArenaEvent } from '../../../../shared/games/arena/state.ts';
import { type GuestWorld, takesPart } from '../../../../shared/games/arena/world-state.ts';
import { GROUND, type Guest, type Scene, seatColour } from '../../../game-kit/index.ts';
import { type FirstPerson, fading, RECOIL_MS } from '../first-person.ts';
import { headViewpoint, radarViewpoint } from '../poses.ts';
import { radarIn } from './layout.ts';
import { drawArrows, drawLock, drawSights, drawStick, mark } from './marks.ts';
import { createPilot } from './pilot.ts';
import type { Thumbs } from './thumbs.ts';
import { createWeapon } from './weapon.ts';

export type ArenaGuest = Guest<GuestWorld, ArenaEvent>;

/** The host hears of a shot or a jump at once, and otherwise this often. */
const SEND_EVERY_MS = 30;
const BUZZ_MS = { hit: 90, out: [120, 60, 260], tagged: [25, 50, 25], item: 30 };

/** What the phone's own player feels of an event. */
export function buzzOf(event: ArenaEvent, seat: number): number | number[] | undefined {
  if (event.seat !== seat) return event.type === 'kill' && event.by === seat ? BUZZ_MS.tagged : undefined;
  if (event.type === 'kill') return BUZZ_MS.out;
  return event.type === 'hit' || event.type === 'item' ? BUZZ_MS[event.type] : undefined;
}

/** Makes the view for one match. `onFrame` hears what the controls over the canvas need to know. */
export function createPhoneView(
  guest: ArenaGuest,
  view: FirstPerson,
  thumbs: Thumbs,
  onFrame: (isBehind: boolean, radarPx: Vec) => void,
): (scene: Scene, state: GuestWorld, events: ArenaEvent[]) => void {
  const { seat } = guest;
  const [pilot, showWeapon] = [createPilot(seat, thumbs), createWeapon()];
  let sent: PhoneAction | undefined;
  let firedMs = -Infinity;

  function send(action: PhoneAction, hasFired: boolean): void {
    const isUrgent = hasFired || action.jump || action.trigger !== sent?.trigger;
    if (!isUrgent && action.sentMs - (sent?.sentMs ?? 0) < SEND_EVERY_MS) return;
    guest.send({ type: 'action', action });
    sent = action;
  }

  return (scene, state, events) => {
    const { nowMs, stepMs, calm, table } = scene;
    const [avatar, world] = [state.avatars[seat], view.sample(nowMs)?.world];
    if (!avatar || !world) return;
    const isRunning = guest.isConnected() && !guest.isPaused() && !state.outcome;
    const { own, lock, isBehind, action } = pilot.step(world, avatar, nowMs, stepMs, isRunning);
    const seen = view.update(nowMs, own, calm);
    if (!seen) return;
    if (seen.hasFired) {
      firedMs = nowMs;
      pilot.fired(nowMs);
    }
    if (isRunning && thumbs.hasBegun)
      send({ ...action, sentMs: Math.round(nowMs), seenMs: seen.seenMs }, seen.hasFired);

    const [middle, colour] = [scale(table.sizeMm, 0.5), seatColour(avatar.team)];
    const ahead = headViewpoint(seen.eye, { at: middle, angle: 0, size: table.sizeMm });
    const radar = radarViewpoint(seen.muzzle, radarIn(table.sizeMm, isBehind));
    scene.show(view.group, ahead);
    if (takesPart(avatar)) showWeapon(scene, ahead, colour, calm ? 0 : fading(firedMs, RECOIL_MS, nowMs), isBehind);
    scene.show(view.group, radar);
    if (takesPart(avatar)) {
      drawSights(scene, radar.viewport, isBehind);
      drawArrows(scene, ahead, seen, seat);
      if (lock !== null) drawLock(scene, isBehind ? radar : ahead, world, lock);
    } else scene.paint.under.box(middle, table.sizeMm, GROUND, { alpha: 0.6 });
    if (!avatar.isCarried) drawStick(scene, thumbs, colour);
    for (const event of events) mark(scene, event, seat);
    onFrame(isBehind, radar.viewport.size);
  };
}
