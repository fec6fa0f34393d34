// Keeps track of the side of the table that the menus face.
import { computed, signal } from '@preact/signals';
import { heading, QUARTER_TURN, turnBetween, type Vec } from '../../shared/geometry.ts';
import { controlsFor } from '../../shared/stored/table-controls.ts';
import { host, hostState } from '../connection/store.ts';

/** A desktop's screen stands upright, and is read from one side only. */
export const isUpright = computed(() => controlsFor(hostState.value?.status.table).mouse);

const turn = signal(0);

/** The angle by which menus are turned. At 0 they face the table's lower edge. */
export const facing = computed(() => (isUpright.value ? 0 : turn.value));

export function face(angle: number): void {
  if (!isUpright.value) turn.value += turnBetween(turn.value, angle);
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
