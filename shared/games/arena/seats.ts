// Joining in the middle of a match: at a bot's station, or at a free one.
import {
  BADGE_MM,
  clamp,
  fromSheet,
  type Offer,
  poseFromSheet,
  scale,
  sheetZoom,
  sub,
  type Vec,
} from '../../game-kit/index.ts';
import { edgesOf } from './edges.ts';
import { guestChanged } from './guests.ts';
import { boundsOf, layoutOf } from './layout.ts';
import { createPlayer, steer } from './players.ts';
import type { Arena } from './state.ts';
import { placed } from './station.ts';

/** Somebody who has taken over from a bot has left after this long without an input. */
const LEFT_AFTER_MS = 30_000;

export function offers({ setup }: Arena): Offer[] {
  const { sheet, stations } = layoutOf(setup);
  const zoom = sheetZoom(sheet);
  const edges = edgesOf(setup);
  return stations.map((station, index) => {
    // The badge lies where the jump pad will be, so a token that is laid on it does not land on the dial.
    const [x, y] = station.parts.jump.at;
    const [right, near] = scale(sub(station.size, [BADGE_MM / zoom, BADGE_MM / zoom]), 0.5);
    const at: Vec = [clamp(x, -right, right), Math.min(y, near)];
    const pose = poseFromSheet(sheet, station);
    return {
      seat: Math.min(index, setup.seats.length),
      at: fromSheet(sheet, placed(station, { at, size: [0, 0] }).at),
      angle: pose.angle,
      zone: boundsOf({ ...pose, size: scale(station.size, zoom) }),
      ...(index >= setup.seats.length && { place: edges[index] }),
    };
  });
}

export function seatChanged(state: Arena, seat: number): void {
  const player = state.players[seat] ?? createPlayer(state.setup, seat, state.hall, state.timeMs);
  state.players[seat] = Object.assign(player, { inputMs: state.timeMs, walkedMs: null, aimedMs: null });
  Object.assign(player, { heardMs: null, stance: null, phone: false, headset: null, remote: null });
  // A bot that stands in takes hold of an upright body that is not firing.
  steer(player, { at: player.at, trigger: false });
  guestChanged(state, seat);
}

export const hasLeft = ({ players, timeMs }: Arena, seat: number): boolean =>
  timeMs - (players[seat]?.inputMs ?? timeMs) > LEFT_AFTER_MS;
