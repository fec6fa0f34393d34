// The gun radar and the gauges. They ride on the weapon, and wait at the edge of the view while it is out of sight.
import { MathUtils, Vector3 } from 'three';
import type { Vec } from '../../../../shared/game-kit/index.ts';
import type { Moment } from '../../../../shared/games/arena/headset/wearer.ts';
import { FULL } from '../../../../shared/games/arena/players.ts';
import type { Point } from '../../../../shared/games/arena/space.ts';
import type { Avatar } from '../../../../shared/games/arena/world-state.ts';
import { DANGER, GOLD, seatColour, WHITE } from '../../../game-kit/index.ts';
import { ITEM_LOOKS } from '../colours.ts';
import { offset, relativeTo, turnOf } from '../poses.ts';
import { say } from '../text.ts';
import type { Signs } from './signs.ts';
import { facing, PANEL } from './surfaces.ts';

/** The radar's size in the dashboard's units, which are this many metres. */
const RADAR: Vec = [4, 3];
const UNIT = 0.032;
/** The middle of the radar on the weapon: this far behind the muzzle and then straight up, in metres. */
const MOUNT = { back: 0.01, up: 0.125 };
/** Its place in the view for a right hand, in metres from the head. */
export const IN_VIEW: Point = [0.13, -0.11, -0.42];
/** It leaves the weapon between these angles from the line of sight, in radians. */
const LEAVES = [0.65, 0.95] as const;

export interface Readings {
  avatar: Avatar;
  clock: string;
  isLeftHanded: boolean;
  /** The lesson draws attention to the radar. */
  isTaught: boolean;
  /** From 1 to 0 after one of the wearer's shots has hit. */
  hitGlow: number;
}

function placeOf({ head, wand }: Moment, isLeftHanded: boolean): Point {
  const [x, y, z] = offset(wand.at, turnOf(wand), [0, 0, MOUNT.back]);
  const mounted: Point = [x, y + MOUNT.up, z];
  const inView = offset(head.at, turnOf(head), [isLeftHanded ? -IN_VIEW[0] : IN_VIEW[0], IN_VIEW[1], IN_VIEW[2]]);
  const aside = new Vector3(...relativeTo(head, mounted)).angleTo(new Vector3(0, 0, -1));
  const share = MathUtils.smoothstep(aside, ...LEAVES);
  return new Vector3(...mounted).lerp(new Vector3(...inView), share).toArray();
}

function drawGauges(signs: Signs, avatar: Avatar): void {
  for (const [index, name] of (['health', 'armour', 'ammo'] as const).entries()) {
    const { icon, ...look } = ITEM_LOOKS[name === 'ammo' && avatar.isRapid ? 'weapon' : name];
    const share = avatar[name] / FULL[name];
    const colour = name !== 'armour' && share <= 0.25 ? DANGER : look.colour;
    const x = 1.36 * (index - 1);
    signs.icon(icon, [x - 0.4, -1.86], 0.42, colour);
    signs.text(`${avatar[name]}`, [x + 0.24, -1.86], 0.48, WHITE, 0.76);
    signs.box([x, -2.22], [1.22, 0.12], colour, { alpha: 0.25 });
    if (share > 0) signs.box([x - 0.61 * (1 - share), -2.22], [1.22 * share, 0.12], colour);
  }
}

export function showDashboard(signs: Signs, moment: Moment, readings: Readings): void {
  const { avatar, clock, isTaught, hitGlow } = readings;
  const at = placeOf(moment, readings.isLeftHanded);
  const colour = seatColour(avatar.team);
  signs.on(at, facing(moment.head.at, at), UNIT);
  signs.box([0, -0.14], [4.36, 4.62], PANEL, { round: 0.3, alpha: 0.94 });
  signs.box([0, -0.14], [4.36, 4.62], isTaught ? GOLD : colour, { round: 0.3, line: isTaught ? 0.14 : 0.05 });
  signs.picture([0, 0], RADAR, 0.15);
  signs.ring([0, 0], 0.34, 0.05, WHITE, 0.9);
  if (hitGlow > 0) signs.icon('cross', [0, 0], 2.2 - hitGlow, GOLD, { alpha: hitGlow });
  if (avatar.status === 'out') {
    signs.box([0, 0], RADAR, PANEL, { round: 0.15, alpha: 0.7 });
    signs.text(say().out, [0, 0], 0.8, DANGER, 3.6);
  }
  signs.text(clock, [-1.35, 1.8], 0.48, WHITE);
  if (avatar.status === 'safe') signs.ring([0, 1.8], 0.2, 0.06, WHITE);
  signs.icon('trophy', [1.05, 1.8], 0.42, colour);
  signs.text(`${avatar.score}`, [1.6, 1.8], 0.48, WHITE);
  drawGauges(signs, avatar);
}
