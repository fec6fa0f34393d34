import { sheetAngle } from '../../../shared/game-kit/sheet.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import type { GameScreen } from '../../game-kit/screen.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Sticks> = {
  createView,
  Hud,
  seatAngle: ({ setup }) => sheetAngle(setup.table),
  theme: () => 'together',
};
