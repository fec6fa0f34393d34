import type { GameEntry } from '../../game-kit/index.ts';
import { FIGURES } from './state.ts';

export const entry: GameEntry = {
  id: 'puck',
  modes: { puck: [2, 2] },
  initialSeats: { puck: ['person', 'regular'] },
  traits: { puck: ['attract', 'drop-in'] },
  options: {},
  figures: FIGURES,
  minCells: [12, 8],
  rulesVersion: 1,
  load: () => import('./rules.ts'),
};
