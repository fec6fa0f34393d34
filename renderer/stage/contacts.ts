import { add, rotate } from '../../shared/geometry.ts';
import { cellCentres } from '../../shared/shapes.ts';
import type { Token } from '../../shared/table.ts';
import { GROUND, SHAPE_COLOURS, WHITE } from '../theme/palette.ts';
import type { Scene } from './scene.ts';

const TOUCH_RADIUS_MM = 16;

/** Shows what the table has detected: a ring under each finger and a light round each cube. */
export function drawContacts({ paint, contacts, table }: Scene): void {
  const { pitchMm, cubeMm } = table;
  for (const contact of contacts.values()) {
    if (contact.kind === 'touch')
      paint.over.disc(contact.at, TOUCH_RADIUS_MM, WHITE, { stroke: 2, glow: 9, alpha: 0.8 });
    if (contact.kind !== 'token') continue;
    for (const cube of cellCentres(contact.shape, contact, pitchMm)) {
      const style = { angle: contact.angle, radius: 6, stroke: 1.5, glow: 6, alpha: 0.5 };
      paint.over.box(cube, [cubeMm + 4, cubeMm + 4], SHAPE_COLOURS[contact.shape], style);
    }
  }
}

const WOOD = { face: '#dcaa6b', grain: '#b98546', frame: '#cfe6ff' };

/**
 * Draws a wooden token where no real one lies.
 * `landed` runs from 0, high above the table and unseen, to 1, lying on it.
 */
export function drawWoodenToken({ paint, table }: Scene, token: Token, landed: number): void {
  const zoom = 1.7 - 0.7 * landed;
  const { angle } = token;
  const [pitch, cube] = [table.pitchMm * zoom, table.cubeMm * zoom];
  for (const at of cellCentres(token.shape, token, pitch)) {
    paint.over.box(at, [pitch, pitch], WOOD.frame, { angle, alpha: 0.16 * landed });
    paint.over.box(add(at, [1.5, 3]), [cube + 2, cube + 2], GROUND, { angle, radius: 4, alpha: 0.5 * landed });
    paint.over.box(at, [cube, cube], WOOD.face, { angle, radius: 3, alpha: landed });
    for (const across of [-0.28, 0, 0.28]) {
      paint.over.box(add(at, rotate([0, across * cube], angle)), [cube * 0.86, 1], WOOD.grain, {
        angle,
        alpha: landed,
      });
    }
    paint.over.disc(at, cube * 0.2, SHAPE_COLOURS[token.shape], { alpha: landed });
  }
}
