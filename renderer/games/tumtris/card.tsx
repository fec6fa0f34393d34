import { BrickArt } from '../../ui/bricks.tsx';
import { words } from '../../words.ts';
import type { GameCard } from '../screen.ts';

const say = words(
  {
    versus: { title: 'Versus', pitch: 'Fill rows. Outlast your rival.' },
    coop: { title: 'Coop', pitch: 'Close the square together.' },
    single: { title: 'Single', pitch: 'Four sides, one pair of hands.' },
  },
  {
    versus: { title: 'Duell', pitch: 'Reihen füllen, länger durchhalten.' },
    coop: { title: 'Zusammen', pitch: 'Schließt gemeinsam das Quadrat.' },
    single: { title: 'Allein', pitch: 'Vier Seiten, zwei Hände.' },
  },
);

const ART = {
  versus: ['.T...#.....', 'TTT..#..OO.', '.....#..OO.', '.....#.....', 'L...Z#S....', 'L..ZZ#SS..J', 'LL.Z.#.SJJJ'],
  coop: ['IIIILLL', 'OO..L.T', 'OO...TT', 'Z..#..T', 'ZZ....J', 'SZ....J', 'SSIIIJJ'],
  single: ['.LLL...', '.L.....', '.....T.', 'I..#.TT', 'I....T.', 'I.OO...', 'I.OOJJJ'],
};

export const card: GameCard = {
  id: 'tumtris',
  modes: () =>
    Object.fromEntries(
      (['versus', 'coop', 'single'] as const).map((mode) => [
        mode,
        { ...say()[mode], Art: () => <BrickArt rows={ART[mode]} /> },
      ]),
    ),
  load: () => import('./screen.ts'),
};
