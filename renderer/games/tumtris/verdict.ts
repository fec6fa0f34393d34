import { roundsToWin } from '../../../shared/games/tumtris/rounds.ts';
import { boardOf, type Tumtris } from '../../../shared/games/tumtris/state.ts';
import { figure, playerName, type Verdict } from '../../game-kit/index.ts';
import { say } from './text.ts';

/** In Versus each figure is given for both wells, the chooser's first. */
export function verdict(state: Tumtris): Verdict {
  const words = say();
  const board = boardOf(state, 0);
  const each = (name: 'score' | 'clears' | 'roundsWon'): string =>
    state.boards.map((one) => figure(one[name])).join(' : ');
  const figures = [
    [words.score, each('score')],
    [words[board.kind], each('clears')],
  ] as const;
  if (board.kind === 'square')
    return { reason: words.middleFull, figures: [...figures, [words.placed, figure(state.figures.placements)]] };
  const loser = state.boards.findIndex(({ full }) => full);
  return {
    reason: words.crossed(playerName(loser)),
    figures: roundsToWin(state) > 1 ? [[words.rounds, each('roundsWon')], ...figures] : figures,
  };
}
