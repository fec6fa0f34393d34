import {
  fromSheet,
  poseFromSheet,
  type Seating,
  SHEET,
  sheetAngle,
  sheetZoom,
  toSheet,
} from '../../shared/game-kit/sheet.ts';
import { scale } from '../../shared/geometry.ts';
import { type Layer, layerOf } from './painter.ts';
import type { Scene } from './scene.ts';

/** The same scene for a game that is laid out on the sheet: everything in it uses the sheet's units. */
export function sheetScene(scene: Scene, table: Seating): Scene {
  const { paint } = scene;
  const [zoom, turn] = [sheetZoom(table), sheetAngle(table)];
  const layer = ({ box }: Layer): Layer =>
    layerOf((at, size, colour, { angle = 0, radius = 0, stroke = 0, glow = 0, alpha } = {}) =>
      box(fromSheet(table, at), scale(size, zoom), colour, {
        angle: angle + turn,
        radius: radius * zoom,
        stroke: stroke * zoom,
        glow: glow * zoom,
        alpha,
      }),
    );
  return {
    ...scene,
    toTable: (pose) => poseFromSheet(table, pose),
    table: { ...table, sizeMm: SHEET },
    contacts: new Map([...scene.contacts].map(([id, contact]) => [id, { ...contact, at: toSheet(table, contact.at) }])),
    paint: {
      under: layer(paint.under),
      over: layer(paint.over),
      brick: (at, size, angle, ...rest) => paint.brick(fromSheet(table, at), size * zoom, angle + turn, ...rest),
      icon: (icon, at, size, angle, ...rest) =>
        paint.icon(icon, fromSheet(table, at), size * zoom, angle + turn, ...rest),
    },
  };
}
