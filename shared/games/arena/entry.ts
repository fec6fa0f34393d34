import type { GameEntry } from '../../game-kit/index.ts';
import { FIGURES, KEYS } from './declarations.ts';

export const entry: GameEntry = {
  id: 'arena',
  modes: { arena: [2, 4], 'arena-teams': [4, 4] },
  traits: { arena: ['attract'] },
  options: {},
  figures: FIGURES,
  keys: KEYS,
  attractSkill: 'regular',
  minCells: [16, 12],
  rulesVersion: 2,
  load: () => import('./rules.ts'),
};
