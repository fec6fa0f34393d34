// What a headset marks on the floor and at the walls.
import { distance, heading, mix, QUARTER_TURN, sub, type Vec } from '../../../../shared/game-kit/index.ts';
import type { Hall } from '../../../../shared/games/arena/hall.ts';
import type { Signs } from './signs.ts';
import { ON_FLOOR, PANEL, upright } from './surfaces.ts';

const ARROWS = { apart: 0.3, most: 12 };
/** The fence that stands for the walls in passthrough has posts of this height and rails at these, in metres. */
const FENCE = { height: 2.2, rails: [0.02, 1, 2.2], width: 0.024 };
const GRID = { colour: '#6f82ff', width: 0.025 };

/** A row of arrows on the floor. */
export function showWay(marks: Signs, from: Vec, to: Vec, colour: string): void {
  const angle = -heading(sub(to, from)) - QUARTER_TURN;
  const metres = distance(from, to);
  marks.on([0, 0.02, 0], ON_FLOOR);
  for (let count = 2; count <= ARROWS.most && count * ARROWS.apart < metres; count++) {
    const [x, z] = mix(to, from, (count * ARROWS.apart) / metres);
    marks.icon('up', [x, -z], 0.25, colour, { angle });
  }
}

/** Each wall's middle, its width, and the yaw of somebody who looks at it from inside, in the order of the edges. */
export const wallsOf = ({ half: [x, z] }: Hall): { at: Vec; width: number; yaw: number }[] => [
  { at: [0, z], width: 2 * x, yaw: QUARTER_TURN },
  { at: [-x, 0], width: 2 * z, yaw: Math.PI },
  { at: [0, -z], width: 2 * x, yaw: -QUARTER_TURN },
  { at: [x, 0], width: 2 * z, yaw: 0 },
];

/** Shows where the walls are without hiding the real room. */
export function showFence(marks: Signs, hall: Hall, colours: readonly string[]): void {
  showGrid(marks, hall.half);
  for (const [edge, { at, width, yaw }] of wallsOf(hall).entries()) {
    const colour = colours[edge] ?? GRID.colour;
    marks.on([at[0], 0, at[1]], upright(yaw));
    marks.box([0, 0.09], [width, 0.18], colour, { alpha: 0.3 });
    for (const y of FENCE.rails) {
      marks.box([0, y], [width, 4 * FENCE.width], colour, { alpha: 0.18 });
      marks.box([0, y], [width, FENCE.width], colour);
    }
    for (const side of [-0.5, 0.5])
      marks.box([side * width, FENCE.height / 2], [2 * FENCE.width, FENCE.height], colour);
  }
}

/** A tinted floor with a line at each metre. The real floor shows through it. */
export function showGrid(marks: Signs, [x, z]: Vec): void {
  marks.on([0, 0, 0], ON_FLOOR);
  marks.box([0, 0], [2 * x, 2 * z], PANEL, { alpha: 0.4 });
  for (let at = -Math.floor(x); at <= x; at++) marks.box([at, 0], [GRID.width, 2 * z], GRID.colour);
  for (let at = -Math.floor(z); at <= z; at++) marks.box([0, at], [2 * x, GRID.width], GRID.colour);
}
