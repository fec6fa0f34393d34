// The lesson's wordless pictures: a small figure shows each step on a board, and its goal stands in the world.
import { add, mix, type Vec } from '../../../../shared/game-kit/index.ts';
import {
  type HeadsetLesson,
  isAimedAt,
  LESSON_STEPS,
  type LessonStep,
  PACE,
  STAR,
  TARGET,
} from '../../../../shared/games/arena/headset/lesson.ts';
import type { Moment } from '../../../../shared/games/arena/headset/wearer.ts';
import { flat } from '../../../../shared/games/arena/space.ts';
import { DANGER, GOLD, WHITE } from '../../../game-kit/index.ts';
import { ITEM_LOOKS } from '../colours.ts';
import { ICONS } from '../icons.ts';
import { showWay } from './floor.ts';
import { PICTURES } from './icons.ts';
import type { PanelPage } from './panel.ts';
import type { Signs } from './signs.ts';
import { facing, ON_FLOOR, PANEL } from './surfaces.ts';

const LOOP_MS = 1800;
const LIMB = 0.016;
const PASSED = ITEM_LOOKS.health.colour;

/** A figure that faces right. `stride` parts its feet, and its weapon points from `hand` along `aim`. */
function drawFigure(signs: Signs, feet: Vec, colour: string, stride: number, hand: Vec, aim: Vec): void {
  const at = (x: number, y: number): Vec => add(feet, [x, y]);
  for (const side of [-1, 1]) signs.line(at(0, 0.085), at(side * stride, 0), LIMB, WHITE);
  signs.line(at(0, 0.085), at(0, 0.16), 1.5 * LIMB, WHITE);
  signs.line(at(0, 0.15), at(...hand), LIMB, WHITE);
  signs.ring(at(0, 0.2), 0.026, 0, WHITE);
  signs.box(at(0.02, 0.203), [0.036, 0.022], colour, { round: 0.006 });
  signs.line(at(...hand), add(at(...hand), aim), 1.3 * LIMB, colour);
}

function drawTarget(signs: Signs, at: Vec, radius: number, colour: string): void {
  signs.ring(at, radius, 0, PANEL, 0.85);
  for (const share of [1, 0.62]) signs.ring(at, share * radius, 0.17 * radius, colour);
  signs.ring(at, 0.24 * radius, 0, WHITE);
}

/** Each draws its step above the ground line `y`, at a `share` of its loop. */
const SKETCHES: Record<LessonStep, (signs: Signs, y: number, share: number, colour: string) => void> = {
  walk(signs, y, share, colour) {
    signs.icon(ICONS.star, [0.19, y + 0.05], 0.1, GOLD);
    drawFigure(signs, [-0.2 + 0.3 * share, y], colour, 0.04 * Math.sin(14 * share), [0.04, 0.11], [0.03, 0]);
  },
  shoot(signs, y, share, colour) {
    drawFigure(signs, [-0.19, y], colour, 0.025, [0.06, 0.15], [0.04, 0]);
    drawTarget(signs, [0.19, y + 0.15], 0.055, DANGER);
    signs.box(mix([-0.07, y + 0.15], [0.17, y + 0.15], share), [0.04, 0.012], GOLD, { round: 1 });
  },
  behind(signs, y, share, colour) {
    drawFigure(signs, [0.04, y], colour, 0.025, [-0.05, 0.16], [-0.04, 0]);
    drawTarget(signs, [-0.21, y + 0.16], 0.055, DANGER);
    signs.box(mix([-0.07, y + 0.16], [-0.19, y + 0.16], share), [0.04, 0.012], GOLD, { round: 1 });
    signs.box([0.19, y + 0.18], [0.13, 0.1], GOLD, { round: 0.015, line: 0.007 });
    drawTarget(signs, [0.19, y + 0.18], 0.028, DANGER);
    for (const x of [0.092, 0.11]) signs.ring([x, y + 0.198], 0.004, 0, GOLD);
  },
  jump(signs, y, share, colour) {
    const rise = 0.07 * Math.max(0, 1 - ((share - 0.5) / 0.25) ** 2);
    drawFigure(signs, [0, y + rise], colour, 0.025 + 0.3 * rise, [0.05, 0.13 + rise], [0.03, 0]);
    signs.box([0.25 - 0.5 * share, y + 0.02], [0.06, 0.016], DANGER, { round: 1 });
  },
};

/** The board's drawing. A player who moves by stick also sees the stick, or the button that jumps. */
export function lessonArt(lesson: HeadsetLesson, usesStick: boolean, colour: string, nowMs: number): PanelPage['art'] {
  const { step, passedMs } = lesson;
  return {
    size: [0.56, 0.34],
    draw(signs, y) {
      const share = ((nowMs - lesson.sinceMs) % LOOP_MS) / LOOP_MS;
      if (passedMs === null) SKETCHES[step](signs, y - 0.11, share, colour);
      else signs.icon('check', [0, y + 0.02], 0.24, PASSED);
      if (usesStick && step === 'walk') signs.icon(PICTURES.stick, [0.2, y + 0.12], 0.1, colour);
      if (usesStick && step === 'jump') {
        signs.ring([0.2, y + 0.1], 0.05, 0.008, colour);
        signs.text('A', [0.2, y + 0.1], 0.07, WHITE);
      }
      for (const [index, other] of LESSON_STEPS.entries()) {
        const isReached = index <= LESSON_STEPS.indexOf(step);
        signs.ring([0.05 * (index - 1.5), y - 0.17], 0.012, isReached ? 0 : 0.004, other === step ? WHITE : colour);
      }
    },
  };
}

/** Puts the star or the target into the world. */
export function showGoal(marks: Signs, { step, goal, passedMs }: HeadsetLesson, { head, wand, nowMs }: Moment): void {
  const swell = passedMs === null ? 1 : 1 + (0.6 * (nowMs - passedMs)) / PACE.cheerMs;
  if (step === 'walk') {
    showWay(marks, flat(head.at), flat(goal), GOLD);
    marks.on([goal[0], 0.02, goal[2]], ON_FLOOR, swell);
    marks.ring([0, 0], STAR.radius, 0, GOLD, 0.25);
    marks.ring([0, 0], STAR.radius, 0.03, passedMs === null ? GOLD : PASSED);
    // A second star floats at the height of the chest, where it is seen without looking down.
    marks.on([goal[0], head.at[1] - 0.5, goal[2]], facing(head.at, [goal[0], head.at[1] - 0.3, goal[2]]));
    if (passedMs === null) marks.icon(ICONS.star, [0, 0], 0.3, GOLD);
  } else if (step !== 'jump') {
    marks.on(goal, facing(head.at, goal), swell);
    drawTarget(marks, [0, 0], TARGET.radius, passedMs !== null ? PASSED : isAimedAt(wand, goal) ? GOLD : DANGER);
  }
}
