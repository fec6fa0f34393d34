import { pausePlaceOf, seatingOf } from '../../../shared/games/sticks-and-stones/layout.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import type { GameScreen, TrayContent } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { say } from './text.ts';
import { verdict } from './verdict.ts';
import { createView } from './view.ts';

function tray({ phase, lesson }: Sticks): TrayContent {
  const { tray: hints } = say();
  if (lesson) return { hint: hints.lesson };
  return phase === 'building' ? { hint: hints.building, shapes: ['I', 'O', 'L'] } : { hint: hints.fight };
}

export const screen: GameScreen<Sticks> = {
  createView,
  Hud,
  tray,
  verdict,
  sheet: ({ setup }) => seatingOf(setup),
  pauseAt: pausePlaceOf,
  theme: () => 'together',
};
