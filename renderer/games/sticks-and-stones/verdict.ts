import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import type { Verdict } from '../../game-kit/index.ts';
import { say } from './text.ts';

export function verdict({
  avatars,
  figures,
  lastBlow,
  score,
}: Pick<Sticks, 'avatars' | 'figures' | 'lastBlow' | 'score'>): Verdict {
  const { reasons, rounds, health, throws, hits } = say().verdict;
  return {
    reason: reasons[lastBlow ?? 'stone'],
    figures: [
      [rounds, avatars.map(({ roundsWon }) => roundsWon).join(' : ')],
      [health, score],
      [throws, figures.throws],
      [hits, figures.hits],
    ],
  };
}
