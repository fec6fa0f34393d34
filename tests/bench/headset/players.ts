// Headsets without a page, which circle in the paper's room and fire all the time.
import { roundPose } from '../../../shared/games/arena/world-state.ts';
import { joinAsGuest } from '../../support/guest.ts';
import { beside, poseAt } from '../../support/headset.ts';

export const POSE_MS = 1000 / 90;

export async function joinAsBareHeadset(host, seat) {
  const guest = await joinAsGuest(host, seat);
  guest.setPresence({ device: 'headset' });
  await guest.until(({ view }) => view.guests[seat]?.device === 'headset');
  return Object.assign(guest, { seat });
}

/** Every figure of both poses changes all the time, as it does on a real head and in a real hand. */
export function bodyAt(seat, nowMs) {
  const angle = nowMs / 1500 + (seat * Math.PI) / 2;
  const sway = 0.1 * Math.sin(nowMs / 200 + seat);
  const at = [1.5 * Math.cos(angle), 1.6 + sway / 2, 0.7 * Math.sin(angle)];
  const head = { ...poseAt(at, Math.atan2(-at[2], -at[0]) + sway, sway), roll: sway / 2 };
  return { head, wand: { ...head, at: beside(head, [0.4, 0.15, -0.3]), yaw: head.yaw - 2 * sway } };
}

/** Sends each guest's poses at 90 Hz, evenly out of step with the others'. Returns its own undo. */
export function sendPoses(guests, onSent = (_seat, _sentMs) => {}) {
  const startMs = performance.now();
  let count = 0;
  const timer = setInterval(() => {
    for (; startMs + (count * POSE_MS) / guests.length <= performance.now(); count++) {
      const { seat, send, view } = guests[count % guests.length];
      const sentMs = Math.round(startMs + (count * POSE_MS) / guests.length);
      const { head, wand } = Object.fromEntries(
        Object.entries(bodyAt(seat, sentMs)).map(([name, pose]) => [name, roundPose(pose)]),
      );
      const seenMs = Array(4).fill(Math.round(view.game.state.timeMs));
      const action = { head, wand, trigger: true, jump: false, area: [2, 1], inRoom: head.at, away: false };
      onSent(seat, sentMs);
      send({ type: 'action', action: { type: 'headset', ...action, sentMs, seenMs } });
    }
  }, 1);
  return () => clearInterval(timer);
}
