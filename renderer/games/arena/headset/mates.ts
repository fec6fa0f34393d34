// Shows the people in the same room where they really are, through walls and whether or not they are in the game.
import { distance } from '../../../../shared/game-kit/index.ts';
import { type RoomMate, WARNING_METRES } from '../../../../shared/games/arena/headset/room-mates.ts';
import { flat, type Pose3 } from '../../../../shared/games/arena/space.ts';
import type { WorldState } from '../../../../shared/games/arena/world-state.ts';
import { DANGER, playerName, seatColour, WHITE } from '../../../game-kit/index.ts';
import { offset, relativeTo, turnOf } from '../poses.ts';
import { PICTURES } from './icons.ts';
import type { Signs } from './signs.ts';
import { bearingOf, ON_FLOOR, PANEL, upright } from './surfaces.ts';
import { say } from './text.ts';

/** An avatar within this many metres of its player stands for them, so no outline is needed. */
const SAME_PLACE = 0.15;

export const isNear = ({ metres }: RoomMate): boolean => metres < WARNING_METRES;

function showOutline(signs: Signs, { at, seat }: RoomMate, head: Pose3, colour: string): void {
  const [x, height, z] = at;
  const trunk = Math.max(0.2, height - 0.2);
  signs.on([x, 0, z], upright(bearingOf(head.at, at).yaw));
  for (const style of [{ alpha: 0.16 }, { line: 0.012 }]) {
    signs.box([0, height], [0.26, 0.3], colour, { ...style, round: 0.13 });
    signs.box([0, trunk / 2], [0.54, trunk], colour, { ...style, round: 0.17 });
  }
  signs.text(`${seat + 1}`, [0, height], 0.14, colour);
}

/** The warning is fixed in the view, as the person may be behind. Its arrow points to them, with up for ahead. */
function showWarning(signs: Signs, { at, seat }: RoomMate, head: Pose3): void {
  const turn = turnOf(head);
  const [x, , z] = relativeTo({ ...head, pitch: 0, roll: 0 }, at);
  // It hangs nearer than the person can come, so that the eyes never see it inside them.
  signs.on(offset(head.at, turn, [0, 0.15, -0.5]), turn, 0.5);
  signs.box([0, 0], [0.64, 0.13], PANEL, { round: 0.065, alpha: 0.94 });
  signs.box([0, 0], [0.64, 0.13], DANGER, { round: 0.065, line: 0.008 });
  signs.icon(PICTURES.warning, [-0.245, 0.003], 0.08, DANGER);
  signs.text(say().near(playerName(seat)), [0, 0], 0.05, WHITE, 0.38);
  signs.icon(PICTURES.arrow, [0.245, 0], 0.08, WHITE, { angle: Math.atan2(-x, -z) });
}

/** `shown` is the world as it is drawn, which is a little older than the places of the `mates`. */
export function showMates(
  signs: Signs,
  marks: Signs,
  mates: readonly RoomMate[],
  head: Pose3,
  shown: WorldState,
): void {
  for (const mate of mates) {
    const avatar = shown.avatars[mate.seat];
    const isShown = avatar && avatar.status !== 'away' && distance(flat(avatar.eye.at), flat(mate.at)) < SAME_PLACE;
    marks.on([mate.at[0], 0.06, mate.at[2]], ON_FLOOR);
    marks.ring([0, 0], 0.45, 0.02, isNear(mate) ? DANGER : seatColour(avatar?.team ?? mate.seat), 0.8);
    if (isNear(mate) || !isShown) showOutline(signs, mate, head, isNear(mate) ? DANGER : WHITE);
  }
  if (mates[0] && isNear(mates[0])) showWarning(signs, mates[0], head);
}
