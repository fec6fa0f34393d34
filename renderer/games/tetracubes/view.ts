import { poseFromSheet } from '../../../shared/game-kit/sheet.ts';
import type { Cell } from '../../../shared/games/tetracubes/cubes.ts';
import { HEIGHT, stackHeight } from '../../../shared/games/tetracubes/pit.ts';
import { type CubeEvent, isCalm, seatingOf, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import type { Vec } from '../../../shared/geometry.ts';
import { type Effect, setTension } from '../../audio/sound.ts';
import { rising, sayAward } from '../../game-kit/awards.ts';
import { callOut } from '../../game-kit/Callouts.tsx';
import type { View } from '../../game-kit/screen.ts';
import { drawEffects, type Effects, fireworks, ripple, soundAt, sparks } from '../../stage/effects.ts';
import type { Scene } from '../../stage/scene.ts';
import { sheetScene } from '../../stage/sheet.ts';
import { DANGER, GOLD, WHITE } from '../../theme/palette.ts';
import { figure } from '../../theme/words.ts';
import { drawPanels } from './panels.ts';
import { say } from './text.ts';
import { createWorld, type World } from './world.ts';

const SOUNDS: Partial<Record<CubeEvent['type'], Effect>> = {
  spawn: 'spawn',
  move: 'snap',
  turn: 'turn',
  refuse: 'refuse',
  drop: 'drop',
  lock: 'settle',
  look: 'release',
  warning: 'warning',
  level: 'levelUp',
  clear: 'clear',
  learnt: 'reward',
};
const MIDDLE: Vec = [500, 260];

function react(scene: Scene, effects: Effects, world: World, state: Tetracubes, event: CubeEvent): void {
  const sound = SOUNDS[event.type];
  const at = (cell: Cell): Vec => world.placeOf(state, cell);
  function announce(text: string, colour: string, detail?: string): void {
    if (!scene.muted)
      callOut({ ...poseFromSheet(seatingOf(state), { at: MIDDLE, angle: 0 }), text, detail, colour, size: 'big' });
  }
  if (sound) soundAt(scene, sound, MIDDLE, event.type === 'clear' ? rising(event.combo) : 0);
  if (event.type === 'lock') for (const cell of event.cells) sparks(effects, scene, at(cell), WHITE, 4, 50);
  else if (event.type === 'warning') announce(say().warning, DANGER);
  else if (event.type === 'level') announce(`${say().level} ${state.level}`, WHITE);
  else if (event.type === 'clear') {
    const { layers, isSpin, isPerfect, combo, points } = event;
    const { side } = state.pit;
    for (const y of layers)
      for (let index = 0; index < side * side; index++)
        sparks(
          effects,
          scene,
          at([index % side, y, Math.floor(index / side)]),
          GOLD,
          200 / side ** 2,
          150,
          25 * (index % side),
        );
    ripple(effects, at([side / 2, layers[0] ?? 0, side / 2]), GOLD, 420, 800);
    if (layers.length > 1 || isPerfect) fireworks(effects, scene, MIDDLE, 200);
    const title =
      state.lesson !== null
        ? say().fits
        : isPerfect
          ? say().perfect
          : isSpin
            ? say().tSpin
            : sayAward().many[layers.length] || say().plane;
    announce(
      title,
      GOLD,
      state.lesson === null ? `${combo > 0 ? `${sayAward().combo} ×${combo + 1}  ` : ''}+${figure(points)}` : undefined,
    );
  }
}

export function createView(): View<Tetracubes> {
  const effects: Effects = [];
  const world = createWorld();
  return {
    draw(whole, state, events) {
      const scene = sheetScene(whole, seatingOf(state));
      for (const event of events) world.hear(event);
      world.draw(whole, state);
      // The calm preset has steady music, and nothing that pops up, flies or sounds.
      for (const event of isCalm(state) ? [] : events) react(scene, effects, world, state, event);
      drawPanels(scene, state);
      drawEffects(effects, scene);
      setTension(isCalm(state) ? 0.15 : 0.2 + (0.8 * stackHeight(state.pit)) / HEIGHT);
    },
    dispose: world.dispose,
  };
}
