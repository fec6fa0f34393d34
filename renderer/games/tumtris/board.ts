import { add, clamp, heading, QUARTER_TURN, rotate, scale, type Vec } from '../../../shared/game-kit/index.ts';
import { heightOf, SIDES, safeLines } from '../../../shared/games/tumtris/grid.ts';
import { middleOf, toTable } from '../../../shared/games/tumtris/layout.ts';
import type { Board } from '../../../shared/games/tumtris/state.ts';
import { DANGER, pulse, type Scene, seatColour } from '../../game-kit/index.ts';

const FLOOR = '#0a0f26';
const RULING = '#1a2450';
/** The warning starts this many lines short of the end. */
const WARNING_LINES = { well: 4, square: 2 };

/** How full a board is: 0 while there is room, and 1 when the next line would end the game. */
export function dangerOf(board: Board): number {
  return clamp(1 - (safeLines(board) - heightOf(board)) / WARNING_LINES[board.kind], 0, 1);
}

/** The corners of the rectangle that lies `inset` cells inside the board's edge. */
export function corners(board: Board, inset: number): Vec[] {
  const [low, right, bottom] = [inset - 0.5, board.cols - 0.5 - inset, board.rows - 0.5 - inset];
  const cells: Vec[] = [
    [low, low],
    [right, low],
    [right, bottom],
    [low, bottom],
  ];
  return cells.map((cell) => toTable(board, cell));
}

/** Joins points into a closed outline. Separate lines cost far fewer pixels than one outlined box of a board's size. */
export function outline(
  { paint, quality }: Scene,
  points: readonly Vec[],
  width: number,
  colour: string,
  alpha: number,
): void {
  for (const [index, from] of points.entries()) {
    const to = points[(index + 1) % points.length] as Vec;
    if (quality.glows) paint.under.line(from, to, width, colour, { glow: 26, alpha: alpha * 0.3 });
    paint.under.line(from, to, width, colour, { alpha });
  }
}

function drawRuling({ paint }: Scene, board: Board): void {
  const rule = (from: Vec, to: Vec): void => paint.under.line(toTable(board, from), toTable(board, to), 1.2, RULING);
  for (let x = 0.5; x < board.cols - 1; x++) rule([x, -0.5], [x, board.rows - 0.5]);
  for (let y = 0.5; y < board.rows - 1; y++) rule([-0.5, y], [board.cols - 0.5, y]);
}

/** Draws the line that bricks must not cross. It reddens and pulses as they near it. */
function drawLimit(scene: Scene, board: Board, danger: number): void {
  const alpha = 0.3 + danger * (0.3 + 0.4 * pulse(scene, 700));
  const row = board.rows - safeLines(board) - 0.5;
  const points =
    board.kind === 'well'
      ? [toTable(board, [-0.4, row]), toTable(board, [board.cols - 0.6, row])]
      : corners(board, safeLines(board));
  outline(scene, points, 2 + 2 * danger, DANGER, alpha);
}

/** Shows which way pieces fall: the seams between the four sides, and arrows that drift outwards. */
function drawSlopes({ paint, nowMs, calm }: Scene, board: Board): void {
  const inner = corners(board, safeLines(board));
  for (const [index, corner] of corners(board, 0).entries())
    paint.under.line(corner, inner[index] as Vec, 2, '#2b3a7a');
  for (const side of SIDES) {
    for (const offset of [0, 0.5]) {
      const progress = ((calm ? 0.25 : nowMs / 5000) + offset) % 1;
      const toRim = (side[0] === 0 ? board.rows : board.cols) / 2;
      const fromRim = 1.4 + (1 - progress) * (safeLines(board) - 2);
      const at = toTable(board, add(middleOf(board), scale(side, toRim - fromRim)));
      const tip = rotate([0.22 * board.pitchMm, 0], heading(side) + board.angle);
      const alpha = Math.sin(Math.PI * progress);
      for (const wing of [-1, 1]) {
        paint.under.line(add(at, tip), add(at, rotate(scale(tip, 2), wing * QUARTER_TURN)), 4, '#2b3a7a', { alpha });
      }
    }
  }
}

export function drawBoard(scene: Scene, board: Board, danger: number): void {
  const { angle, pitchMm } = board;
  if (scene.quality.glows)
    scene.paint.under.box(board.at, [board.cols * pitchMm, board.rows * pitchMm], FLOOR, { angle });
  drawRuling(scene, board);
  if (board.kind === 'square') {
    drawSlopes(scene, board);
    scene.paint.under.box(board.at, [2 * pitchMm - 4, 2 * pitchMm - 4], '#18214a', { angle, radius: 10 });
  }
  drawLimit(scene, board, danger);
  outline(scene, corners(board, -0.07), 4, danger >= 1 ? DANGER : seatColour(board.index), 1);
}
