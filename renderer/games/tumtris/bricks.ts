import { mix, type Vec } from '../../../shared/game-kit/index.ts';
import { BRICK_SIZE } from '../../../shared/games/tumtris/collide.ts';
import { placedBricks } from '../../../shared/games/tumtris/grid.ts';
import { toTable } from '../../../shared/games/tumtris/layout.ts';
import type { Board, Brick } from '../../../shared/games/tumtris/state.ts';
import { easing, GOLD, GROUND, type Scene, SHAPE_COLOURS, WHITE } from '../../game-kit/index.ts';
import { ICONS } from './icons.ts';

const FLASH_MS = 350;
/** Settled bricks are dimmed by this much, so that the pieces in play catch the eye. */
const SETTLED_DIM = 0.22;

const COLOURS: Record<Brick['shape'], string> = { ...SHAPE_COLOURS, garbage: '#7885ad', patch: GOLD };

export const colourOf = ({ shape }: Pick<Brick, 'shape'>): string => COLOURS[shape];

export interface Look {
  alpha?: number;
  flash?: number;
  dim?: number;
}

export function drawBrick(
  { paint }: Scene,
  brick: Pick<Brick, 'shape' | 'special'>,
  at: Vec,
  pitchMm: number,
  angle: number,
  look: Look = {},
): void {
  if (brick.special) {
    paint.brick(at, pitchMm * BRICK_SIZE, angle, '#252c55', { ...look, dim: 0 });
    paint.icon(ICONS[brick.special], at, pitchMm * 0.66, angle, WHITE, look.alpha);
    paint.over.box(at, [pitchMm * 0.86, pitchMm * 0.86], GOLD, {
      angle,
      radius: pitchMm * 0.13,
      stroke: 3,
      alpha: look.alpha,
    });
    return;
  }
  paint.brick(at, pitchMm * BRICK_SIZE, angle, colourOf(brick), look);
  paint.icon(ICONS[brick.shape], at, pitchMm * 0.48, angle, GROUND, 0.42 * (look.alpha ?? 1) * (1 - (look.flash ?? 0)));
}

/** Where each settled brick is drawn, by id. The rules move bricks at once; on screen they slide after. */
export interface Stack {
  drawn: Map<number, { at: Vec; bornMs: number }>;
  /** Bricks do not slide until this time, while the line that they rested on bursts. */
  holdUntilMs: number;
}

export function drawStack(scene: Scene, board: Board, stack: Stack): void {
  const share = scene.nowMs < stack.holdUntilMs ? 0 : easing(scene, 45);
  const drawn: Stack['drawn'] = new Map();
  for (const brick of placedBricks(board)) {
    const known = stack.drawn.get(brick.id) ?? { at: brick.at, bornMs: scene.nowMs };
    known.at = mix(known.at, brick.at, share);
    drawn.set(brick.id, known);
    const flash = 0.7 * Math.max(0, 1 - (scene.nowMs - known.bornMs) / FLASH_MS);
    drawBrick(scene, brick, toTable(board, known.at), board.pitchMm, board.angle, {
      flash,
      dim: board.full ? 0.6 : SETTLED_DIM,
    });
  }
  stack.drawn = drawn;
}
