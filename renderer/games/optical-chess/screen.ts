import { benchPausePlace } from '../../../shared/games/optical-chess/bench-layout.ts';
import { isInCheck, moverOf } from '../../../shared/games/optical-chess/board.ts';
import { pausePlace } from '../../../shared/games/optical-chess/layout.ts';
import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import { type GameScreen, playerName, type TrayContent, type Verdict } from '../../game-kit/index.ts';
import { Hud, sheetOf } from './Hud.tsx';
import { say } from './text.ts';
import { createView } from './view.ts';

function verdict(state: Optical): Verdict {
  const time = [say().minutes, Math.ceil(state.timeMs / 60_000)] as const;
  if (state.kind !== 'chess') {
    const { puzzles, putdowns } = state.figures;
    return { reason: say().allSolved, figures: [[say().solvedNow, puzzles], [say().partsMoved, putdowns], time] };
  }
  const { history, position, ending } = state;
  const checked = [...history, position].filter(isInCheck);
  const checks = [0, 1].map(
    (seat) => [say().checksBy(playerName(seat)), checked.filter((one) => moverOf(one) !== seat).length] as const,
  );
  return {
    reason: ending ? say().endings[ending.reason] : '',
    figures: [[say().moves, position.ply], ...checks, time],
  };
}

const tray = ({ kind }: Optical): TrayContent =>
  kind === 'bench'
    ? { hint: say().benchTray, shapes: ['O'] }
    : { hint: kind === 'chess' ? say().chessTray : say().teachTray };

export const screen: GameScreen<Optical> = {
  createView,
  Hud,
  tray,
  verdict,
  sheet: sheetOf,
  pauseAt: ({ kind, setup }) =>
    kind === 'chess' ? pausePlace(setup) : kind === 'bench' ? benchPausePlace(setup) : [930, 680],
  theme: (mode) => (mode === 'optical-chess' ? 'duel' : 'lantern'),
};
