import { sheetAngle } from '../../../shared/game-kit/sheet.ts';
import { seatingOf, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import type { GameScreen } from '../../game-kit/screen.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Tetracubes> = {
  createView,
  Hud,
  seatAngle: (state) => sheetAngle(seatingOf(state)),
  theme: (mode) => (mode === 'tetracubes-marathon' ? 'together' : 'lantern'),
};
