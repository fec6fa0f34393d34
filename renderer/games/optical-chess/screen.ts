import { sheetAngle } from '../../../shared/game-kit/sheet.ts';
import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import type { GameScreen } from '../../game-kit/screen.ts';
import { buttonAt, Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Optical> = {
  createView,
  Hud,
  skipAt: buttonAt,
  seatAngle: ({ setup }, seat) => sheetAngle(setup.table) + seat * Math.PI,
  theme: (mode) => (mode === 'optical-chess' ? 'duel' : 'lantern'),
};
