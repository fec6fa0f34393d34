// Helps a player who sees only a part of the field: arrows to what lies off the screen, and a small map.
import {
  type Area,
  add,
  DRAWING_SIZE,
  fromBox,
  heading,
  isOn,
  length,
  rotate,
  scale,
  sub,
  type Vec,
} from '../../../../shared/game-kit/index.ts';
import { chestOf, isAlive } from '../../../../shared/games/sticks-and-stones/avatars.ts';
import { heldStones } from '../../../../shared/games/sticks-and-stones/gestures.ts';
import type { Sticks } from '../../../../shared/games/sticks-and-stones/state.ts';
import { seatColour } from '../../../game-kit/index.ts';
import { CHALK, SLATE } from '../chalk.ts';
import { drawBlackboard } from './backdrops.ts';
import { createPainter } from './painter.ts';
import type { Phone } from './phone.ts';
import { addOutline, IDENTITY, type Projection, projectionOf } from './projection.ts';

type Pen = CanvasRenderingContext2D;

const ARROW = {
  insetPx: 26,
  radiusPx: 12,
  tip: [
    [8, -10],
    [22, 0],
    [8, 10],
  ] as Vec[],
};
/** The map takes at most these shares of the window. It fades while a fighter or a stone in hand is behind it. */
const MAP = { width: 0.72, height: 0.3, fadedAlpha: 0.25, radiusPx: 10, fighterPx: 5, stonePx: 3 };
const MAP_TOP_PX = { alone: 8, belowAdvice: 48 };

export function writeText(pen: Pen, text: string, [x, y]: Vec, sizePx: number, colour: string, edge = SLATE): void {
  const font = `800 ${sizePx}px "Outfit Variable", sans-serif`;
  Object.assign(pen, {
    font,
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: colour,
    strokeStyle: edge,
    lineWidth: sizePx / 5,
  });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Points at every fighter who is off the screen. Returns whether there is one. */
export function drawArrows(pen: Pen, projection: Projection, window: Area, { avatars }: Sticks): boolean {
  const hidden = [...avatars.entries()]
    .filter(([, avatar]) => isAlive(avatar) && projection.clearance(avatar.at) > 0)
    .map(([seat, avatar]) => ({ seat, px: projection.toScreen(chestOf(avatar)) }))
    .filter(({ px }) => !isOn(window, px));
  for (const { seat, px } of hidden) {
    const beyond = fromBox(sub(px, window.at), sub(scale(window.size, 0.5), [ARROW.insetPx, ARROW.insetPx]));
    const at = sub(px, beyond);
    const path = addOutline(
      new Path2D(),
      ARROW.tip.map((corner) => add(at, rotate(corner, heading(beyond)))),
    );
    path.moveTo(at[0] + ARROW.radiusPx, at[1]);
    path.arc(...at, ARROW.radiusPx, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: seatColour(seat), strokeStyle: SLATE, lineWidth: 4 }).stroke(path);
    pen.fill(path);
    writeText(pen, String(seat + 1), at, 16, SLATE, seatColour(seat));
  }
  return hidden.length > 0;
}

/** Draws the lower part of the field, where the fight is, at the top of the window. */
export function drawMap(pen: Pen, phone: Phone, state: Sticks, blackboard: OffscreenCanvas): void {
  const { window, isAdviceLow, projection: behind } = phone;
  const { avatars, stones } = state;
  const xs = avatars.map(({ at }) => at[0]);
  const reach = Math.max(0, ...xs.map((x) => Math.abs(x - DRAWING_SIZE[0] / 2) + 40 - DRAWING_SIZE[0] / 2));
  const corner: Vec = [-reach, Math.min(120, ...avatars.map(({ at }) => at[1] - 100))];
  const size = sub([DRAWING_SIZE[0] + reach, DRAWING_SIZE[1]], corner);
  const zoom = Math.min((MAP.width * window.size[0]) / size[0], (MAP.height * window.size[1]) / size[1]);
  const cornerPx = add(window.at, [
    (-size[0] * zoom) / 2,
    (isAdviceLow ? MAP_TOP_PX.alone : MAP_TOP_PX.belowAdvice) - window.size[1] / 2,
  ]);
  const projection = projectionOf(IDENTITY, { zoom, offset: sub(cornerPx, scale(corner, zoom)) }, window);
  const frame = new Path2D();
  frame.roundRect(...cornerPx, ...scale(size, zoom), MAP.radiusPx);
  const { paint, flush } = createPainter(projection);
  for (const [seat, avatar] of avatars.entries())
    if (isAlive(avatar)) paint.over.disc(chestOf(avatar), MAP.fighterPx / zoom, seatColour(seat));
  for (const { at, velocity } of stones) if (length(velocity) > 0) paint.over.disc(at, MAP.stonePx / zoom, CHALK);
  const covered = { at: add(cornerPx, scale(size, zoom / 2)), size: scale(size, zoom) };
  const hides =
    behind &&
    [...avatars.map(chestOf), ...heldStones(state).map(({ at }) => at)].some((at) =>
      isOn(covered, behind.toScreen(at)),
    );
  pen.save();
  pen.globalAlpha = hides ? MAP.fadedAlpha : 1;
  pen.clip(frame);
  Object.assign(pen, { fillStyle: SLATE }).fill(frame);
  drawBlackboard(pen, projection, state, blackboard);
  flush(pen, true);
  pen.restore();
  Object.assign(pen, { strokeStyle: `${CHALK}80`, lineWidth: 1.5 }).stroke(frame);
}
