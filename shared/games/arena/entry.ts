import type { GameEntry } from '../../game-kit/entry.ts';

export const entry: GameEntry = {
  id: 'arena',
  modes: { arena: [2, 4], 'arena-teams': [4, 4] },
  traits: { arena: ['attract'] },
  options: {},
  attractSkill: 'regular',
  minCells: [16, 12],
  rulesVersion: 1,
  load: () => import('./rules.ts'),
};
