// Draws what helps to close a square: marked gaps, finished sides, patches and lives.

import type { Pose, Vec } from '../../../shared/game-kit/index.ts';
import { brickAt, SIDES } from '../../../shared/games/tumtris/grid.ts';
import { toTable } from '../../../shared/games/tumtris/layout.ts';
import { lineCells } from '../../../shared/games/tumtris/lines.ts';
import { MAX_PATCHES, maxLives, NEAT_PER_PATCH } from '../../../shared/games/tumtris/mending.ts';
import type { Board } from '../../../shared/games/tumtris/state.ts';
import { DANGER, GOLD, pulse, type Scene, seatColour, WHITE } from '../../game-kit/index.ts';
import { corners } from './board.ts';
import { drawBrick } from './bricks.ts';
import { ICONS } from './icons.ts';
import { traceShape } from './pieces.ts';
import { amongFigures } from './places.ts';

const EMPTY = '#2b3a7a';
/** When the rim has no more gaps than this, they pulse to draw the eye. */
const LAST_GAPS = 10;

export function drawMarks(scene: Scene, board: Board): void {
  const { paint } = scene;
  const open = lineCells(board, 0).filter((cell) => !brickAt(board, ...cell));
  const urge = open.length <= LAST_GAPS ? 0.5 + 0.5 * pulse(scene, 1000) : 0.3;
  const size = board.pitchMm * 0.72;
  for (const cell of open) {
    const at = toTable(board, cell);
    if (board.gaps.some(([x, y]) => x === cell[0] && y === cell[1]))
      paint.icon(ICONS.patch, at, size, board.angle, GOLD, 0.85);
    else
      paint.under.disc(at, (0.06 + 0.12 * urge) * board.pitchMm, seatColour(0), {
        glow: 16 * urge + 4,
        alpha: 0.5 + 0.5 * urge,
      });
  }
  const ends = corners(board, -0.07);
  for (const side of SIDES.keys()) {
    if (!board.sides[side]) continue;
    const [from, to] = [ends[(side + 2) % 4], ends[(side + 3) % 4]] as [Vec, Vec];
    paint.under.line(from, to, 7, GOLD, { glow: 24, alpha: 0.6 });
    paint.under.line(from, to, 7, GOLD);
  }
  for (const piece of board.misplaced)
    traceShape(paint.over, board, piece.shape, piece, WHITE, { stroke: 5, alpha: 0.35 + 0.55 * pulse(scene, 1400) });
}

export const patchPlace = (board: Board, caption: Pose, index: number): Vec =>
  amongFigures(board, caption, [((index % 3) - 1) * 0.66, 0.65 + Math.floor(index / 3) * 0.66]);

export function drawSupplies(scene: Scene, board: Board, places: { patches: Pose; lives: Pose }): void {
  const { angle } = places.patches;
  const size = board.unitMm * 0.56;
  for (let index = 0; index < MAX_PATCHES; index++) {
    const at = patchPlace(board, places.patches, index);
    if (index >= board.patches) scene.paint.under.box(at, [size, size], EMPTY, { angle, radius: 5, stroke: 2 });
    // The next patch grows with each neat placement.
    const share = index < board.patches ? 1 : index === board.patches ? board.neat / NEAT_PER_PATCH : 0;
    if (share > 0) drawBrick(scene, { shape: 'patch' }, at, board.unitMm * 0.62 * share, angle);
  }
  for (let life = 0; life < maxLives(board); life++) {
    const at = amongFigures(board, places.lives, [((life % 3) - 1) * 0.74, 0.65 + Math.floor(life / 3) * 0.66]);
    if (life < board.lives) scene.paint.under.disc(at, 4, DANGER, { glow: 26, alpha: 0.9 });
    scene.paint.icon('heart', at, board.unitMm * 0.72, angle, life < board.lives ? '#ff8a96' : EMPTY);
  }
}
