// Draws the stick figures and their stones.

import { add, rotate, type Vec } from '../../../shared/game-kit/index.ts';
import { FULL_HEALTH, isAlive, STATURE } from '../../../shared/games/sticks-and-stones/avatars.ts';
import type { Avatar, Sticks, Stone } from '../../../shared/games/sticks-and-stones/state.ts';
import { DANGER, GOLD, pulse, type Scene, seatColour } from '../../game-kit/index.ts';
import { CHALK, chalk, circle, closed, hatchOf, SLATE } from './chalk.ts';

const HEAD = 10;

/** Where the hands and feet are, relative to the hip of a figure that faces right. */
function limbsOf(scene: Scene, state: Sticks, avatar: Avatar, seat: number): { hands: Vec[]; feet: Vec[] } {
  const swing = Math.sin(avatar.at[0] / 5) * 10;
  const wave = 5 * pulse(scene, 500);
  const isActive = state.phase === 'turn' && state.turn.seat === seat;
  if (avatar.velocity[1] !== 0)
    return {
      hands: [
        [-15, -26],
        [15, -28],
      ],
      feet: [
        [-13, 11],
        [12, 8],
      ],
    };
  if (state.phase === 'cheering' && isAlive(avatar))
    return {
      hands: [
        [-13, -30 - wave],
        [13, -35 + wave],
      ],
      feet: [
        [-9, 17],
        [9, 17],
      ],
    };
  if (avatar.goal !== null)
    return {
      hands: [
        [-swing, 0],
        [swing, 0],
      ],
      feet: [
        [swing, 17],
        [-swing, 17],
      ],
    };
  if (isActive && state.gestures.some(({ does }) => does === 'pull'))
    return {
      hands: [
        [-17, -22],
        [17, -17],
      ],
      feet: [
        [-12, 17],
        [11, 17],
      ],
    };
  return {
    hands: [[-10, 1], isActive ? [15, -22 - wave] : [10, 1]],
    feet: [
      [-7, 17],
      [7, 17],
    ],
  };
}

export function drawAvatar(scene: Scene, state: Sticks, avatar: Avatar, seat: number): void {
  const colour = seatColour(seat);
  const { over } = scene.paint;
  const lean = isAlive(avatar) ? 0 : -1.45;
  const place = ([x, y]: Vec): Vec => {
    const [across, down] = rotate([x, y - 17], lean);
    return add(avatar.at, [across * avatar.facing, down - (lean ? 6 : 0)]);
  };
  const { hands, feet } = limbsOf(scene, state, avatar, seat);
  const bend = (from: Vec, [x, y]: Vec, out: number): Vec[] =>
    [from, [(from[0] + x) / 2 + out, (from[1] + y) / 2 + 1] as Vec, [x, y] as Vec].map(place);
  const head = place([1, -15 - HEAD + pulse(scene, 1400 + 200 * seat)]);
  chalk(scene, [place([0, 0]), place([0, -15])], colour, 4);
  for (const hand of hands) chalk(scene, bend([0, -12], hand, Math.sign(hand[0]) * 2), colour, 3.5);
  for (const foot of feet) chalk(scene, bend([0, 0], foot, 2), colour, 3.5);
  over.disc(head, HEAD, SLATE);
  chalk(scene, circle(head, HEAD, 10), colour, 3.5);
  for (const x of [0, 5])
    over.box(add(head, [x * avatar.facing, -2]), isAlive(avatar) ? [2.4, 3.6] : [4, 1.4], CHALK, { radius: 0.7 });
  if (!isAlive(avatar)) return;
  const smile = avatar.health > FULL_HEALTH / 3 ? 1.5 : -1.5;
  chalk(
    scene,
    [
      [-1, 3.5],
      [2.5, 3.5 + smile],
      [6, 3.5],
    ].map(([x = 0, y = 0]) => add(head, [x * avatar.facing, y])),
    CHALK,
    1.3,
  );
  const bar = add(avatar.at, [-20, -STATURE - 14]);
  over.line(bar, add(bar, [40, 0]), 5, CHALK, { alpha: 0.2 });
  over.line(bar, add(bar, [(40 * avatar.health) / FULL_HEALTH, 0]), 5, colour);
}

export function drawStone(scene: Scene, stone: Stone, at: Vec): void {
  const colour = stone.isBomb ? DANGER : stone.seat === null ? '#c9cfd6' : seatColour(stone.seat);
  const place = (point: Vec): Vec => add(at, rotate(point, stone.angle));
  for (const [from, to] of hatchOf(stone.outline, 5))
    scene.paint.over.line(place(from), place(to), 2.2, colour, { alpha: 0.7 });
  chalk(scene, closed(stone.outline).map(place), CHALK, 3);
  if (stone.isBomb) scene.paint.over.disc(at, 4, GOLD, { glow: 16 + 12 * pulse(scene, 450) });
}
