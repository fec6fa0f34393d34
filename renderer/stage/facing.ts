// Keeps track of the side of the table that the menus face.
import { signal } from '@preact/signals';
import { heading, QUARTER_TURN, turnBetween, type Vec } from '../../shared/geometry.ts';
import { host } from '../connection/store.ts';

/** The angle by which menus are turned. At 0 they face the table's lower edge. */
export const facing = signal(0);

export function face(angle: number): void {
  facing.value += turnBetween(facing.value, angle);
}

/** Turns menus to the side of the table that lies in this direction. */
export function faceTowards(offset: Vec): void {
  face(Math.round(heading(offset) / QUARTER_TURN - 1) * QUARTER_TURN);
}

/** Turns menus to the table's edge that is nearest to a point. */
export function faceNearestEdge([x, y]: Vec): void {
  const [width, height] = host().table.sizeMm;
  faceTowards(Math.min(x, width - x) < Math.min(y, height - y) ? [x - width / 2, 0] : [0, y - height / 2]);
}
