import { sheetAngle } from '../../../shared/games/sheet.ts';
import { seatingOf, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import type { GameScreen } from '../screen.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Tetracubes> = {
  createView,
  Hud,
  seatAngle: (state) => sheetAngle(seatingOf(state)),
  theme: (mode) => (mode === 'tetracubes-marathon' ? 'together' : 'lantern'),
};
