import type { Tumtris } from '../../../shared/games/tumtris/state.ts';
import { add, rotate } from '../../../shared/geometry.ts';
import { cellCentres } from '../../../shared/shapes.ts';
import { setTension } from '../../audio/sound.ts';
import { drawEffects, type Effects } from '../../stage/effects.ts';
import type { Scene } from '../../stage/scene.ts';
import type { View } from '../screen.ts';
import { dangerOf, drawBoard } from './board.ts';
import { drawBrick, drawStack, type Stack } from './bricks.ts';
import { react } from './events.ts';
import { drawMismatches, drawPiece } from './pieces.ts';
import { type Places, placesOf } from './places.ts';

const QUEUE_SHOWN = 3;

function drawQueue(scene: Scene, { board, next }: Places): void {
  const pitchMm = board.pitchMm * (board.kind === 'well' ? 0.3 : 0.44);
  for (const [place, shape] of board.queue.slice(0, QUEUE_SHOWN).entries()) {
    const at = add(next.at, rotate([0, board.pitchMm * 0.9 + place * 3 * pitchMm], next.angle));
    for (const brick of cellCentres(shape, { at, angle: next.angle }, pitchMm)) {
      drawBrick(scene, { shape }, brick, pitchMm, next.angle, { dim: place === 0 ? 0 : 0.35 });
    }
  }
}

export function createView(): View<Tumtris> {
  const effects: Effects = [];
  const stacks: Stack[] = [];
  return {
    draw(scene, state, events) {
      const dangers = state.boards.map(dangerOf);
      for (const board of state.boards) {
        const stack = stacks[board.index] ?? { drawn: new Map(), holdUntilMs: 0 };
        stacks[board.index] = stack;
        for (const event of events) if (event.board === board.index) react(scene, effects, board, stack, event);
        drawBoard(scene, board, dangers[board.index] ?? 0);
        drawStack(scene, board, stack);
        for (const piece of board.pieces) drawPiece(scene, board, piece);
      }
      for (const places of placesOf(state)) drawQueue(scene, places);
      drawMismatches(scene, state);
      drawEffects(effects, scene);
      setTension(0.3 + 0.7 * Math.max(...dangers));
    },
  };
}
