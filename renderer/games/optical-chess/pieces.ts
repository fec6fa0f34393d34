import { add, heading, rotate, type Setup, sub, type Vec } from '../../../shared/game-kit/index.ts';
import {
  FALLING,
  inwards,
  KING,
  kindOf,
  LASER,
  ownerOf,
  type Piece,
} from '../../../shared/games/optical-chess/board.ts';
import { centreOf, facingOf } from '../../../shared/games/optical-chess/layout.ts';
import { GROUND, type Scene, seatColour, WHITE } from '../../game-kit/index.ts';
import { ICONS } from './icons.ts';

export const SILVER = '#dfe9ff';

export function drawMirrorBar({ paint }: Scene, at: Vec, size: number, angle: number, alpha = 1): void {
  paint.over.box(at, [size + 3, 10], GROUND, { angle, radius: 5, alpha });
  paint.over.box(at, [size, 7], '#7c8cc0', { angle, radius: 3.5, alpha });
  paint.over.box(at, [size - 4, 3], WHITE, { angle, radius: 1.5, alpha });
}

export function drawLaser({ paint }: Scene, at: Vec, angle: number, colour: string, alpha = 1, width = 22): void {
  const along = (mm: number): Vec => add(at, rotate([mm, 0], angle));
  paint.over.box(along(20), [20, width - 8], SILVER, { angle, radius: 3, alpha });
  paint.over.box(along(-6), [46, width + 6], '#1a2142', { angle, radius: 8, alpha });
  paint.over.box(along(-6), [46, width + 6], colour, { angle, radius: 8, stroke: 2.5, alpha });
  for (const mm of [-17, -7, 3]) paint.over.box(along(mm), [4, width - 7], colour, { angle, radius: 2, alpha });
}

/** The first player's pieces stand on round bases and the second's on square ones, so that colour is not the only difference. */
export function drawPieceAt(scene: Scene, piece: Piece, at: Vec, angle: number, alpha = 1): void {
  const { paint } = scene;
  const seat = ownerOf(piece);
  const colour = seatColour(seat);
  if (kindOf(piece) === LASER) {
    drawLaser(scene, at, angle, colour, alpha);
    return;
  }
  const isKing = kindOf(piece) === KING;
  const side = (isKing ? 64 : 56) - 4 * seat;
  const radius = seat === 0 ? side / 2 : 10;
  paint.under.box(at, [side, side], colour, { radius, alpha: (isKing ? 0.3 : 0.13) * alpha });
  paint.under.box(at, [side, side], colour, { radius, stroke: isKing ? 3.5 : 2, alpha });
  if (isKing) {
    paint.under.box(at, [side, side], colour, { radius, stroke: 1, glow: 24, alpha: 0.6 * alpha });
    paint.icon(ICONS.crown, at, 46, angle, WHITE, alpha);
  } else drawMirrorBar(scene, at, 66, angle, alpha);
}

export function angleOf(setup: Setup, piece: Piece, place: number): number {
  if (kindOf(piece) === KING) return facingOf(setup, ownerOf(piece));
  if (kindOf(piece) === LASER) return heading(sub(centreOf(place + inwards(place)), centreOf(place)));
  return ((kindOf(piece) === FALLING ? 1 : -1) * Math.PI) / 4;
}
