// How the phone's screen lies on the table.
import type { Area } from '../../shared/game-kit/sheet.ts';
import { add, dot, type Pose, QUARTER_TURN, rotate, scale, type Vec } from '../../shared/geometry.ts';

export const ARROWS = { up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] } satisfies Record<string, Vec>;
export type Arrow = keyof typeof ARROWS;
export const ARROW_NAMES = Object.keys(ARROWS) as Arrow[];

/** The arrow on the table that points the way which this one does for a seat at `angle`. */
export function turnedArrow(arrow: Arrow, angle: number): Arrow {
  const wanted = rotate(ARROWS[arrow], angle);
  return ARROW_NAMES.reduce((best, other) => (dot(ARROWS[other], wanted) > dot(ARROWS[best], wanted) ? other : best));
}

/** The picture's middle on the table, the angle that faces the guest, and its size in mm as they see it. */
export interface Framing extends Pose, Area {
  pxPerMm: number;
}

/** A picture is turned on its side if that makes it this much larger. */
const WORTH_TURNING = 1.25;

/** Fits a part of the table into a box. Turned on its side, it has the seat's edge at the left. */
export function frame(area: Pose & Area, boxPx: Vec, mayTurn: boolean): Framing {
  const fitted = (angle: number, size: Vec): Framing => ({
    at: area.at,
    angle,
    size,
    pxPerMm: Math.min(boxPx[0] / size[0], boxPx[1] / size[1]),
  });
  const upright = fitted(area.angle, area.size);
  const turned = fitted(area.angle - QUARTER_TURN, [area.size[1], area.size[0]]);
  return mayTurn && turned.pxPerMm > WORTH_TURNING * upright.pxPerMm ? turned : upright;
}

/** The place on the table under a point that is given in pixels from the picture's middle. */
export const toTableMm = ({ at, angle, pxPerMm }: Framing, offsetPx: Vec): Vec =>
  add(at, rotate(scale(offsetPx, 1 / pxPerMm), angle));
