import { layoutOf } from '../../../shared/games/tetracubes/layout.ts';
import { seatingOf, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import { figure, type GameScreen, type Verdict } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { say } from './text.ts';
import { createView } from './view.ts';

function verdict({ lesson, figures, score, level, setup }: Tetracubes): Verdict {
  if (lesson)
    return {
      reason: say().allLearnt,
      figures: [
        [say().lessonCount, lesson.steps],
        [say().pieces, figures.placements],
      ],
    };
  return {
    reason: say().overflowed,
    figures: [
      [say().score, figure(score)],
      [say().planes, figures.clears],
      [say().pieces, figures.placements],
      ...(setup.mode === 'tetracubes-marathon' ? [[say().level, level] as const] : []),
    ],
  };
}

export const screen: GameScreen<Tetracubes> = {
  createView,
  Hud,
  sheet: seatingOf,
  pauseAt: (state) => layoutOf(state).pause,
  tray: () => ({ hint: say().tray, shapes: ['T'] }),
  verdict,
  theme: (mode) => (mode === 'tetracubes-marathon' ? 'together' : 'lantern'),
};
