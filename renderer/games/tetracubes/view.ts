import { add, type Vec } from '../../../shared/game-kit/index.ts';
import { type Cell, middleOf } from '../../../shared/games/tetracubes/cubes.ts';
import { layoutOf } from '../../../shared/games/tetracubes/layout.ts';
import { SETS } from '../../../shared/games/tetracubes/pads.ts';
import { cellsOf, FIRST_PIT, holesOf, stackHeight } from '../../../shared/games/tetracubes/pit.ts';
import { type CubeEvent, isCalm, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import {
  callOut,
  DANGER,
  figure,
  fireworks,
  GOLD,
  hintOnce,
  ripple,
  rising,
  type Scene,
  type Sound,
  sayAward,
  sayWhyNot,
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
  retry: 'refuse',
  drop: 'drop',
  lock: 'settle',
  look: 'release',
  warning: 'warning',
  level: 'levelUp',
  clear: 'clear',
  learnt: 'reward',
};

function react(scene: Scene, world: World, state: Tetracubes, event: CubeEvent): void {
  const sound = SOUNDS[event.type];
  const { picture } = layoutOf(state);
  const middle = add(picture.at, [0, -picture.size[1] / 8]);
  const at = (cell: Cell): Vec => world.placeOf(cell);
  function announce(text: string, colour: string, detail?: string): void {
    callOut(scene, { at: middle, angle: 0, text, detail, colour, size: 'big' });
  }
  if (sound) soundAt(scene, sound, middle, event.type === 'clear' ? rising(event.combo) : 0);
  if (event.type === 'lock') for (const cell of event.cells) sparks(scene, at(cell), WHITE, 4, 50);
  else if (event.type === 'crumble' && !state.outcome)
    hintOnce(scene, 'tetracubes crumble', { at: middle, angle: 0, text: say().hints.crumble });
  else if (event.type === 'refuse') {
    const place = event.at ?? (state.piece ? at(middleOf(cellsOf(state.piece))) : middle);
    sayWhyNot(scene, { at: place, angle: 0, text: say().refusals[event.reason] });
  } else if (event.type === 'warning') announce(say().warning, DANGER);
  else if (event.type === 'level') announce(`${say().level} ${state.level}`, WHITE);
  else if (event.type === 'clear') {
    const { layers, isSpin, isPerfect, combo, points } = event;
    const { side } = state.pit;
    for (const y of layers)
      for (let index = 0; index < side * side; index++)
        sparks(scene, at([index % side, y, Math.floor(index / side)]), GOLD, 200 / side ** 2, 150, 25 * (index % side));
    ripple(scene, at([side / 2, layers[0] ?? 0, side / 2]), GOLD, 420, 800);
    if (layers.length > 1 || isPerfect) fireworks(scene, middle, 200);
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

/** Explains the goal, and each set of pads as it comes. */
function explain(scene: Scene, world: World, state: Tetracubes): void {
  const { pads, steering } = layoutOf(state);
  const { pit, padSets, figures, openingPieces } = state;
  const hint = (topic: keyof ReturnType<typeof say>['hints'], at: Vec): void =>
    hintOnce(scene, `tetracubes ${topic}`, { at, angle: 0, text: say().hints[topic] });
  if (figures.placements === 0) hint('goal', world.placeOf([(pit.side - 1) / 2, 2, (pit.side - 1) / 2]));
  else if (pit.side === FIRST_PIT.side && !pit.crumbles && figures.clears === 1) hint('firm', steering.at);
  if (padSets === SETS.turns && openingPieces > 0) hint('turns', pads.tip.at);
  else if (padSets === SETS.looks) hint('looks', pads.lookRight.at);
  else if (padSets === SETS.all && holesOf(pit).length > 0) hint('holes', pads.cut.at);
}

export function createView(): View<Tetracubes> {
  const world = createWorld();
  return (scene, state, events) => {
    for (const event of events) world.onEvent(event);
    world.draw(scene, state);
    // The calm preset has steady music, and nothing that pops up, flies or sounds.
    for (const event of isCalm(state) ? [] : events) react(scene, world, state, event);
    if (!isCalm(state) && !state.lesson && !state.outcome) explain(scene, world, state);
    drawPanels(scene, state);
    setTension(isCalm(state) ? 0.15 : 0.2 + (0.8 * stackHeight(state.pit)) / state.pit.depth);
  };
}
