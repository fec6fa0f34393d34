import { BrickArt, controls, type GameCard, words } from '../../game-kit/index.ts';

const handicap = (steps: number, player: string): string =>
  steps === 0 ? '–' : `${player}${steps < 0 ? 1 : 2}${'+'.repeat(Math.abs(steps))}`;

const say = words(
  {
    pitch: 'Lay a wooden token on its piece, and slide it home.',
    dragPitch: 'Drag the falling pieces into the gaps.',
    coop: { title: 'Coop', pitch: 'Close the ring together.' },
    versus: { title: 'Versus', pitch: 'Fill rows to bury your rival.' },
    single: { title: 'Single', pitch: 'Four sides, one pair of hands.' },
    options: {
      difficulty: { label: 'Difficulty' },
      handicap: { label: 'Head start', knob: (steps: number) => handicap(steps, 'P') },
      control: { label: 'Control', values: { tokens: 'Tokens', touch: 'Touch', both: 'Both' } },
      seating: { label: 'Seats', values: { 'side-by-side': 'Side by side', 'face-to-face': 'Face to face' } },
      rules: { label: 'Rules', values: { modern: 'Arcade', 2010: '2010' } },
    },
  },
  {
    pitch: 'Leg einen Holzstein auf sein Teil und schieb es ins Ziel.',
    dragPitch: 'Zieh die fallenden Teile in die Lücken.',
    coop: { title: 'Zusammen', pitch: 'Schließt gemeinsam den Ring.' },
    versus: { title: 'Duell', pitch: 'Fülle Reihen und bau den Gegner zu.' },
    single: { title: 'Allein', pitch: 'Vier Seiten, zwei Hände.' },
    options: {
      difficulty: { label: 'Schwierigkeit' },
      handicap: { label: 'Vorsprung', knob: (steps: number) => handicap(steps, 'S') },
      control: { label: 'Steuerung', values: { tokens: 'Steine', touch: 'Finger', both: 'Beides' } },
      seating: { label: 'Plätze', values: { 'side-by-side': 'Nebeneinander', 'face-to-face': 'Gegenüber' } },
      rules: { label: 'Regeln', values: { modern: 'Arcade', 2010: '2010' } },
    },
  },
);

const ART = {
  coop: ['IIIILLL', 'OO..L.T', 'OO...TT', 'Z..#..T', 'ZZ....J', 'SZ....J', 'SSIIIJJ'],
  versus: ['.T...#.....', 'TTT..#..OO.', '.....#..OO.', '.....#.....', 'L...Z#S....', 'L..ZZ#SS..J', 'LL.Z.#.SJJJ'],
  single: ['.LLL...', '.L.....', '.....T.', 'I..#.TT', 'I....T.', 'I.OO...', 'I.OOJJJ'],
};

export const card: GameCard = {
  id: 'tumtris',
  poster: () => ({
    title: 'TUMtris',
    pitch: controls().tokens ? say().pitch : say().dragPitch,
    Art: () => <BrickArt rows={['.TTT.', 'L.T..', 'L..OO', 'LL.OO']} />,
  }),
  modes: () =>
    Object.fromEntries(
      (['coop', 'versus', 'single'] as const).map((mode) => [
        mode,
        { ...say()[mode], Art: () => <BrickArt rows={ART[mode]} /> },
      ]),
    ),
  options: () => ({ ...say().options, control: { ...say().options.control, isMoot: !controls().tokens } }),
  load: () => import('./screen.ts'),
  loadController: () => import('./controller.ts'),
};
