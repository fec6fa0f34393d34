import { cellCentres, distance, mix, type Pose, type Shape } from '../../../shared/game-kit/index.ts';
import { BRICK_SIZE } from '../../../shared/games/tumtris/collide.ts';
import { keyedPiece } from '../../../shared/games/tumtris/keys.ts';
import { poseOnTable, toTable } from '../../../shared/games/tumtris/layout.ts';
import { posesOf, stepOf } from '../../../shared/games/tumtris/lesson.ts';
import { isAwaitingRescue, landingOf } from '../../../shared/games/tumtris/loose.ts';
import type { Board, Piece, Tumtris } from '../../../shared/games/tumtris/state.ts';
import {
  type BoxStyle,
  DANGER,
  type Layer,
  pulse,
  type Scene,
  SHAPE_COLOURS,
  seatColour,
  WHITE,
} from '../../game-kit/index.ts';
import { drawBrick } from './bricks.ts';

/** When a piece lags this many cells behind the token or finger that holds it, a dotted line joins them. */
const TETHER_FROM = 0.4;
const BEAD_MM = 14;

/** Draws a box over each brick of a shape that lies at `pose` on the board. */
export function traceShape(
  layer: Layer,
  board: Board,
  shape: Shape,
  pose: Pose,
  colour: string,
  style: BoxStyle,
  size = BRICK_SIZE,
): void {
  const placed = poseOnTable(board, pose);
  const side = size * board.pitchMm;
  for (const at of cellCentres(shape, placed, board.pitchMm)) {
    layer.box(at, [side, side], colour, { angle: placed.angle, radius: side * 0.16, ...style });
  }
}

export function drawGhost({ paint }: Scene, board: Board, piece: Piece): void {
  const landing = landingOf(board, piece);
  if (!landing) return;
  const strength = piece.motion.kind === 'held' ? 1 : 0.45;
  const colour = SHAPE_COLOURS[piece.shape];
  traceShape(paint.under, board, piece.shape, landing, colour, { alpha: 0.16 * strength }, 0.86);
  traceShape(paint.under, board, piece.shape, landing, colour, { alpha: 0.9 * strength, stroke: 2.5 }, 0.86);
}

function drawTether({ paint }: Scene, board: Board, piece: Piece, target: Pose): void {
  if (distance(piece.at, target.at) < TETHER_FROM) return;
  const [from, to] = [toTable(board, piece.at), toTable(board, target.at)];
  const beads = Math.ceil(distance(from, to) / BEAD_MM);
  for (let bead = 0; bead <= beads; bead++) paint.over.disc(mix(from, to, bead / beads), 2.5, WHITE, { glow: 7 });
  traceShape(paint.over, board, piece.shape, target, SHAPE_COLOURS[piece.shape], { stroke: 2, alpha: 0.7 });
}

export function drawPiece(scene: Scene, state: Tumtris, board: Board, piece: Piece): void {
  const { paint, quality } = scene;
  const { motion, shape } = piece;
  const held = motion.kind === 'held';
  if (quality.glows || held) {
    const alpha = held ? 0.5 : 0.2 + 0.12 * pulse(scene, 1600);
    traceShape(paint.under, board, shape, piece, SHAPE_COLOURS[shape], { glow: quality.glows ? 42 : 20, alpha }, 0.8);
  }
  // The rim reaches past the wood, which hides the piece itself.
  if (held) traceShape(paint.under, board, shape, piece, WHITE, {}, 1.1);
  if (isAwaitingRescue(state, board, piece))
    traceShape(
      paint.over,
      board,
      shape,
      piece,
      DANGER,
      { stroke: 6, glow: 14, alpha: 0.5 + 0.5 * pulse(scene, 700) },
      1.1,
    );
  const placed = poseOnTable(board, piece);
  for (const [index, at] of cellCentres(shape, placed, board.pitchMm).entries()) {
    drawBrick(scene, index === 0 ? piece : { shape }, at, board.pitchMm, placed.angle);
  }
  if (held) drawTether(scene, board, piece, motion.target);
}

/** A guest has no hand on the table, so a rim in their colour shows which piece their phone steers. */
export function drawGuestsPieces({ paint }: Scene, state: Tumtris): void {
  for (const seat of state.setup.seats.keys()) {
    const keyed = state.setup.guests?.[seat] && state.setup.seats[seat] === 'person' && keyedPiece(state, seat);
    if (keyed)
      traceShape(paint.over, keyed.board, keyed.piece.shape, keyed.piece, seatColour(seat), { stroke: 5 }, 1.1);
  }
}

/** Shows why a token does not grab: a cross on each of its cubes, and a rim round the shape that is wanted. */
export function drawMismatches(scene: Scene, state: Tumtris): void {
  const { paint, table } = scene;
  for (const token of state.tokens) {
    const board = token.mismatch?.told ? state.boards[token.mismatch.board] : undefined;
    const piece = board?.pieces.find(({ id }) => id === token.mismatch?.piece);
    if (!board || !piece) continue;
    traceShape(paint.under, board, piece.shape, piece, WHITE, { alpha: 0.4 + 0.6 * pulse(scene, 700) }, 1.1);
    for (const at of cellCentres(token.shape, token, table.pitchMm)) {
      paint.over.box(at, [table.pitchMm * 0.9, table.pitchMm * 0.9], DANGER, {
        angle: token.angle,
        radius: 8,
        stroke: 4,
      });
      paint.icon('cross', at, table.pitchMm * 1.1, token.angle, DANGER);
    }
  }
}

/** Marks where the lesson's piece belongs. */
export function drawLessonGoal(scene: Scene, state: Tumtris, board: Board): void {
  const [step, [piece]] = [stepOf(state), board.pieces];
  if (!step || !piece || step === 'tap') return;
  const style = { stroke: 4, alpha: 0.5 + 0.5 * pulse(scene, 1200) };
  traceShape(scene.paint.under, board, piece.shape, posesOf(board, step).goal, WHITE, style, 0.86);
}
