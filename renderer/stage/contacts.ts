import { cellCentres } from '../../shared/shapes.ts';
import { SHAPE_COLOURS, WHITE } from '../palette.ts';
import type { Scene } from './scene.ts';

const TOUCH_RADIUS_MM = 16;

/** Shows people that the table feels them: a ring under each finger and a light round each cube. */
export function drawContacts({ paint, contacts, table }: Scene): void {
  const { pitchMm, cubeMm } = table;
  for (const contact of contacts.values()) {
    if (contact.kind === 'touch')
      paint.over.disc(contact.at, TOUCH_RADIUS_MM, WHITE, { stroke: 2, glow: 9, alpha: 0.8 });
    if (contact.kind !== 'token') continue;
    for (const cube of cellCentres(contact.shape, contact, pitchMm)) {
      const style = { angle: contact.angle, radius: 6, stroke: 1.5, glow: 8, alpha: 0.8 };
      paint.over.box(cube, [cubeMm + 4, cubeMm + 4], SHAPE_COLOURS[contact.shape], style);
    }
  }
}
