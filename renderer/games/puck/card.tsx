import { type GameCard, LineArt, type Stroke, seatColour, WHITE, words } from '../../game-kit/index.ts';

const say = words(
  { title: 'Puck', pitch: 'Air hockey. Knock the puck into the other goal.', ending: 'A draw' },
  { title: 'Puck', pitch: 'Airhockey. Schlag den Puck ins andere Tor.', ending: 'Unentschieden' },
);

const ART: Stroke[] = [
  [seatColour(0), 'M4 44h20v32h20v20H4z'],
  [seatColour(1), 'M80 4a16 16 0 1 0 .01 0zM80 18v4'],
  [WHITE, 'M56 38a8 8 0 1 0 .01 0zM43 59l-6 6'],
];

export const card: GameCard = {
  id: 'puck',
  poster: () => ({ ...say(), Art: () => <LineArt strokes={ART} /> }),
  load: () => import('./screen.tsx'),
};
