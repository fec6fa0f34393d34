import { poseFromSheet } from '../../../shared/game-kit/sheet.ts';
import { pieceOf } from '../../../shared/games/optical-chess/board.ts';
import { ROLES } from '../../../shared/games/optical-chess/roles.ts';
import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import type { OpticalEvent } from '../../../shared/games/optical-chess/state.ts';
import { PROMPT_RADIUS, PROMPTS } from '../../../shared/games/optical-chess/teach.ts';
import { add, FULL_TURN, rotate, type Vec } from '../../../shared/geometry.ts';
import type { Effect } from '../../audio/sound.ts';
import { callOut } from '../../game-kit/Callouts.tsx';
import type { View } from '../../game-kit/screen.ts';
import {
  animate,
  drawEffects,
  type Effects,
  easeOut,
  fireworks,
  ripple,
  soundAt,
  sparks,
} from '../../stage/effects.ts';
import type { Scene } from '../../stage/scene.ts';
import { sheetScene } from '../../stage/sheet.ts';
import { DANGER, GOLD, WHITE } from '../../theme/palette.ts';
import { drawBench } from './bench-view.ts';
import { createChessView } from './chess-view.ts';
import { colourOf } from './colours.ts';
import { drawPieceAt } from './pieces.ts';
import { say } from './text.ts';

const SOUNDS: Record<OpticalEvent['type'], Effect> = {
  try: 'turn',
  move: 'settle',
  refuse: 'refuse',
  check: 'warning',
  hit: 'bigClear',
  undo: 'release',
  grab: 'grab',
  lit: 'snap',
  solved: 'clear',
  taught: 'reward',
};
const SHAFTS = 18;

/** The king bursts into shafts of light. */
function burst(scene: Scene, effects: Effects, at: Vec, colour: string): void {
  for (const radius of [160, 380, 700]) ripple(effects, at, colour, radius, 600 + radius);
  sparks(effects, scene, at, WHITE, 90, 420);
  fireworks(effects, scene, at, 200);
  animate(effects, 2200, ({ paint, calm }, progress) => {
    paint.over.disc(at, 20, colour, { glow: 330 * easeOut(progress), alpha: 1 - progress });
    for (let shaft = 0; shaft < SHAFTS && !calm; shaft++) {
      const reach = (shaft % 2 ? 330 : 620) * easeOut(progress);
      const tip = add(at, rotate([reach, 0], (shaft / SHAFTS) * FULL_TURN + progress * 0.4));
      paint.over.line(at, tip, 1, shaft % 2 ? WHITE : colour, { glow: 12, alpha: (1 - progress) ** 2 });
    }
  });
}

function react(scene: Scene, effects: Effects, { setup }: Optical, { type, at, seat }: OpticalEvent): void {
  const colour = type === 'refuse' ? DANGER : type === 'solved' ? GOLD : colourOf(seat);
  soundAt(scene, SOUNDS[type], at, seat * -3);
  if (type === 'hit') burst(scene, effects, at, colour);
  else ripple(effects, at, colour, type === 'check' || type === 'solved' ? 190 : 60);
  if (type === 'solved') fireworks(effects, scene, at, 90);
  if ((type !== 'check' && type !== 'hit') || scene.muted) return;
  for (const angle of [0, Math.PI]) {
    const pose = poseFromSheet(setup.table, { at: add(at, rotate([0, 85], angle)), angle });
    callOut({ ...pose, text: say()[type], colour, size: 'big' });
  }
}

function drawPrompts(scene: Scene): void {
  for (const [index, { seat, kind }] of ROLES.entries()) {
    const at = PROMPTS[index] as Vec;
    scene.paint.under.disc(at, PROMPT_RADIUS, colourOf(seat), { stroke: 2, alpha: 0.6 });
    drawPieceAt(scene, pieceOf(seat, kind), at, 0);
  }
}

export function createView(): View<Optical> {
  const effects: Effects = [];
  const drawChess = createChessView(effects);
  return {
    draw(whole, state, events) {
      const scene = sheetScene(whole);
      for (const event of events) react(scene, effects, state, event);
      if (state.kind === 'chess') drawChess(scene, state);
      else if (state.kind === 'bench') drawBench(scene, state);
      else drawPrompts(scene);
      drawEffects(effects, scene);
    },
  };
}
