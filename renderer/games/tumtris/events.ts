import { toTable } from '../../../shared/games/tumtris/layout.ts';
import type { Board, PlacedBrick, TumtrisEvent } from '../../../shared/games/tumtris/state.ts';
import { distance } from '../../../shared/geometry.ts';
import { SHAPE_COLOURS, WHITE } from '../../palette.ts';
import { animate, type Effects, ripple, soundAt, sparks } from '../../stage/effects.ts';
import type { Scene } from '../../stage/scene.ts';
import { colourOf, drawBrick, type Stack } from './bricks.ts';

const BURST_MS = 320;
/** A clear runs outwards from its middle at this pace. */
const WAVE_MS_PER_CELL = 28;

/** Each brick whitens, shrinks and leaves sparks. */
function burst(
  scene: Scene,
  effects: Effects,
  board: Board,
  bricks: readonly PlacedBrick[],
  delayMs: (brick: PlacedBrick) => number,
): void {
  for (const brick of bricks) {
    const at = toTable(board, brick.at);
    const draw = (now: Scene, progress: number): void => {
      const size = board.pitchMm * (now.calm ? 1 : 1 + 0.5 * progress - 1.5 * progress ** 3);
      drawBrick(now, brick, at, size, board.angle, {
        flash: Math.min(1, 0.35 + 3 * progress),
        alpha: now.calm ? 1 - progress : 1,
      });
      if (now.quality.glows)
        now.paint.over.disc(at, 10, colourOf(brick), { glow: 70, alpha: 0.6 * Math.sin(Math.PI * progress) });
    };
    animate(effects, BURST_MS, draw, delayMs(brick));
    sparks(effects, scene, at, colourOf(brick), 8, 150, delayMs(brick) + BURST_MS / 3);
  }
}

/** Answers what happened in the rules with motion and sound. */
export function react(scene: Scene, effects: Effects, board: Board, stack: Stack, event: TumtrisEvent): void {
  const at = toTable(board, event.at);
  switch (event.type) {
    case 'spawn':
      ripple(effects, at, SHAPE_COLOURS[event.shape], 2 * board.pitchMm);
      break;
    case 'grab':
      ripple(effects, at, WHITE, 2.6 * board.pitchMm);
      sparks(effects, scene, at, SHAPE_COLOURS[event.shape], 12, 150);
      break;
    case 'snap':
      ripple(effects, at, SHAPE_COLOURS[event.shape], 1.8 * board.pitchMm, 250);
      break;
    case 'settle':
      for (const brick of event.bricks) sparks(effects, scene, toTable(board, brick.at), colourOf(brick), 3, 60);
      break;
    case 'crumble':
      burst(scene, effects, board, event.bricks, () => 0);
      soundAt(scene, 'hit', at);
      return;
    case 'clear':
      burst(scene, effects, board, event.bricks, (brick) => WAVE_MS_PER_CELL * distance(brick.at, event.at));
      stack.holdUntilMs = scene.nowMs + BURST_MS;
      soundAt(scene, event.lines > 2 || board.kind === 'square' ? 'bigClear' : 'clear', at);
      return;
  }
  soundAt(scene, event.type, at);
}
