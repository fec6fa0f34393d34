import { add, FULL_TURN, rotate, type Vec } from '../../../shared/game-kit/index.ts';
import { pieceOf } from '../../../shared/games/optical-chess/board.ts';
import { facingOf } from '../../../shared/games/optical-chess/layout.ts';
import { ROLES } from '../../../shared/games/optical-chess/roles.ts';
import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import type { OpticalEvent } from '../../../shared/games/optical-chess/state.ts';
import { PROMPT_RADIUS, PROMPTS } from '../../../shared/games/optical-chess/teach.ts';
import {
  callOut,
  DANGER,
  easeOut,
  fireworks,
  GOLD,
  ripple,
  type Scene,
  type Sound,
  sayWhyNot,
  seatColour,
  soundAt,
  sparks,
  type View,
  WHITE,
} from '../../game-kit/index.ts';
import { drawBench } from './bench-view.ts';
import { createChessView } from './chess-view.ts';
import { ICONS } from './icons.ts';
import { drawPieceAt } from './pieces.ts';
import { say } from './text.ts';

const SOUNDS: Record<Exclude<OpticalEvent['type'], 'refuse'>, Sound> = {
  try: 'turn',
  move: 'settle',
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
function burst(scene: Scene, at: Vec, colour: string): void {
  for (const radius of [160, 380, 700]) ripple(scene, at, colour, radius, 600 + radius);
  sparks(scene, at, WHITE, 90, 420);
  fireworks(scene, at, 200);
  scene.animate(2200, ({ paint, calm }, progress) => {
    paint.over.disc(at, 20, colour, { glow: 330 * easeOut(progress), alpha: 1 - progress });
    for (let shaft = 0; shaft < SHAFTS && !calm; shaft++) {
      const reach = (shaft % 2 ? 330 : 620) * easeOut(progress);
      const tip = add(at, rotate([reach, 0], (shaft / SHAFTS) * FULL_TURN + progress * 0.4));
      paint.over.line(at, tip, 1, shaft % 2 ? WHITE : colour, { glow: 12, alpha: (1 - progress) ** 2 });
    }
  });
}

function react(scene: Scene, { kind, setup }: Optical, { type, at, seat, reason }: OpticalEvent): void {
  const facing = (reader: number): number => (kind === 'chess' ? facingOf(setup, reader) : 0);
  if (type === 'refuse') {
    if (!reason || setup.seats[seat] !== 'person') return;
    ripple(scene, at, DANGER, 60);
    const icon = reason === 'fixed' ? ICONS.lock : undefined;
    sayWhyNot(scene, { at, angle: facing(seat), text: say().refusals[reason], icon });
    return;
  }
  const colour = type === 'solved' ? GOLD : seatColour(seat);
  soundAt(scene, SOUNDS[type], at, seat * -3);
  if (type === 'hit') burst(scene, at, colour);
  else ripple(scene, at, colour, type === 'check' || type === 'solved' ? 190 : 60);
  if (type === 'solved') fireworks(scene, at, 90);
  if (type !== 'check' && type !== 'hit') return;
  const readers = [0, 1].filter((reader) => setup.seats[reader] === 'person');
  for (const angle of new Set(readers.map(facing)))
    callOut(scene, { at: add(at, rotate([0, 85], angle)), angle, text: say()[type], colour, size: 'big' });
}

function drawPrompts(scene: Scene): void {
  for (const [index, { seat, kind }] of ROLES.entries()) {
    const at = PROMPTS[index] as Vec;
    scene.paint.under.disc(at, PROMPT_RADIUS, seatColour(seat), { stroke: 2, alpha: 0.6 });
    drawPieceAt(scene, pieceOf(seat, kind), at, 0);
  }
}

export function createView(): View<Optical> {
  const drawChess = createChessView();
  return (scene, state, events) => {
    for (const event of events) react(scene, state, event);
    if (state.kind === 'chess') drawChess(scene, state);
    else if (state.kind === 'bench') drawBench(scene, state);
    else drawPrompts(scene);
  };
}
