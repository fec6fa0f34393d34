import type { Vec } from '../../../shared/game-kit/index.ts';
import type { Cell } from '../../../shared/games/tetracubes/cubes.ts';
import { HEIGHT, stackHeight } from '../../../shared/games/tetracubes/pit.ts';
import { type CubeEvent, isCalm, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import {
  callOut,
  DANGER,
  figure,
  fireworks,
  GOLD,
  ripple,
  rising,
  type Scene,
  type Sound,
  sayAward,
  setTension,
  soundAt,
  sparks,
  type View,
  WHITE,
} from '../../game-kit/index.ts';
import { drawPanels } from './panels.ts';
import { say } from './text.ts';
import { createWorld, type World } from './world.ts';

const SOUNDS: Partial<Record<CubeEvent['type'], Sound>> = {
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

function react(scene: Scene, world: World, state: Tetracubes, event: CubeEvent): void {
  const sound = SOUNDS[event.type];
  const at = (cell: Cell): Vec => world.placeOf(cell);
  function announce(text: string, colour: string, detail?: string): void {
    callOut(scene, { at: MIDDLE, angle: 0, text, detail, colour, size: 'big' });
  }
  if (sound) soundAt(scene, sound, MIDDLE, event.type === 'clear' ? rising(event.combo) : 0);
  if (event.type === 'lock') for (const cell of event.cells) sparks(scene, at(cell), WHITE, 4, 50);
  else if (event.type === 'warning') announce(say().warning, DANGER);
  else if (event.type === 'level') announce(`${say().level} ${state.level}`, WHITE);
  else if (event.type === 'clear') {
    const { layers, isSpin, isPerfect, combo, points } = event;
    const { side } = state.pit;
    for (const y of layers)
      for (let index = 0; index < side * side; index++)
        sparks(scene, at([index % side, y, Math.floor(index / side)]), GOLD, 200 / side ** 2, 150, 25 * (index % side));
    ripple(scene, at([side / 2, layers[0] ?? 0, side / 2]), GOLD, 420, 800);
    if (layers.length > 1 || isPerfect) fireworks(scene, MIDDLE, 200);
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
  const world = createWorld();
  return (scene, state, events) => {
    for (const event of events) world.onEvent(event);
    world.draw(scene, state);
    // The calm preset has steady music, and nothing that pops up, flies or sounds.
    for (const event of isCalm(state) ? [] : events) react(scene, world, state, event);
    drawPanels(scene, state);
    setTension(isCalm(state) ? 0.15 : 0.2 + (0.8 * stackHeight(state.pit)) / HEIGHT);
  };
}
