import { layoutOf } from '../../../shared/games/arena/layout.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import type { GameScreen } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { say } from './text.ts';
import { verdictOf } from './verdict.ts';
import { createView } from './view.ts';

export const screen: GameScreen<Arena> = {
  createView,
  Hud,
  sheet: ({ setup }) => layoutOf(setup).sheet,
  pauseAt: ({ setup }) => layoutOf(setup).pauseAt,
  tray: () => ({ hint: say().tray, shapes: ['O', 'T'] }),
  verdict: verdictOf,
  theme: () => 'duel',
};
