// The table's view.
import { add, DRAWING_SIZE, sub, type Vec } from '../../../shared/game-kit/index.ts';
import { reachLineOf } from '../../../shared/games/sticks-and-stones/layout.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import { callOut, GOLD, type Scene, sayWhyNot, setTension, type View } from '../../game-kit/index.ts';
import { CHALK, SLATE } from './chalk.ts';
import { explain } from './hints.ts';
import { type Caption, react } from './reactions.ts';
import { createSlate } from './slate.ts';
import { createWorld } from './world.ts';

/** While the drawing is lifted, one frame shows where to draw and another where it will appear. */
function drawLift(scene: Scene, state: Sticks): void {
  const { wing, lift, gestures } = state;
  const depth = DRAWING_SIZE[1] - reachLineOf(state);
  const middle: Vec = [DRAWING_SIZE[0] / 2, DRAWING_SIZE[1] - depth / 2];
  const size: Vec = [DRAWING_SIZE[0] + 2 * wing - 24, depth];
  const { over, under } = scene.paint;
  under.box(middle, size, SLATE, { alpha: 0.6, radius: 14 });
  over.box(middle, size, CHALK, { stroke: 2, alpha: 0.7, radius: 14 });
  scene.paint.icon('pen', middle, 60, 0, CHALK, 0.5);
  over.box(sub(middle, [0, lift]), size, GOLD, { stroke: 3, radius: 14 });
  for (const { path, lift: by = 0 } of gestures) {
    const pen = path.at(-1) as Vec;
    over.line(pen, add(pen, [0, by]), 2, GOLD, { alpha: 0.6 });
  }
}

function show(scene: Scene, { at, text, colour, kind }: Caption): void {
  if (kind === 'refusal') sayWhyNot(scene, { at, angle: 0, text });
  else callOut(scene, { at, angle: 0, text, colour, size: kind });
}

export function createView(): View<Sticks> {
  let showSlate: ReturnType<typeof createSlate> | undefined;
  const drawWorld = createWorld();
  return (scene, state, events) => {
    showSlate ??= createSlate(state);
    showSlate(scene, state.land, state.revision);
    if (state.phase === 'building' && state.lift > 0) drawLift(scene, state);
    explain(scene, state);
    // A phone explains its own refusals.
    for (const event of events)
      if (event.type !== 'refuse' || !event.cause) react(scene, state, event, (caption) => show(scene, caption));
    drawWorld(scene, state, SLATE);
    setTension(state.phase === 'building' ? 0.1 : 1 - Math.min(...state.avatars.map(({ health }) => health)) / 140);
  };
}
