import { type GameCard, LineArt, playerName, postersOf, type Stroke, seatColour, words } from '../../game-kit/index.ts';

const say = words(
  {
    poster: { title: 'Arena', pitch: 'Light tag. One finger is enough.' },
    arena: { title: 'Free for all', pitch: 'Most tags in three minutes.', ending: 'A draw' },
    'arena-teams': { title: 'Teams', pitch: 'Two against two.', ending: 'A draw' },
  },
  {
    poster: { title: 'Arena', pitch: 'Fangen mit Licht. Ein Finger genügt.' },
    arena: { title: 'Jeder für sich', pitch: 'Erwisch die anderen, drei Minuten lang.', ending: 'Unentschieden' },
    'arena-teams': { title: 'Teams', pitch: 'Zwei gegen zwei.', ending: 'Unentschieden' },
  },
);

const ring = (seat: number, x: number, y: number): Stroke => [seatColour(seat), `M${x} ${y - 14}a14 14 0 1 0 .01 0z`];

const ART = {
  arena: [ring(0, 18, 80), ring(1, 82, 20), ['#ffffff', 'M28 70l9-9M46 52l5-5M59 39l5-5']],
  'arena-teams': [
    ring(0, 18, 80),
    ring(0, 18, 24),
    ring(1, 82, 24),
    ring(1, 82, 80),
    ['#ffffff', 'M32 24h9M50 24h7M68 80h-9M50 80h-7'],
  ],
} satisfies Record<string, Stroke[]>;

export const card: GameCard = {
  id: 'arena',
  poster: () => ({ ...say().poster, Art: () => <LineArt strokes={ART.arena} /> }),
  modes: () => postersOf(ART, say()),
  seat: (seat, mode) =>
    mode === 'arena-teams'
      ? { name: `${playerName(seat)}, Team ${(seat % 2) + 1}`, colour: seatColour(seat % 2) }
      : undefined,
  load: () => import('./screen.ts'),
  loadSeatView: () => import('./seat-view.tsx'),
  loadGuestView: () => import('./phone/phone-view.tsx'),
  loadHeadsetView: () => import('./headset/headset-view.tsx'),
};
