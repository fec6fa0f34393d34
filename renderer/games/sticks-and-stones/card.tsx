import { type GameCard, LineArt, postersOf, type Stroke, seatColour, words } from '../../game-kit/index.ts';
import { LobbyRow } from './LobbyRow.tsx';

const say = words(
  {
    poster: { title: 'Sticks and Stones', pitch: 'Draw the world, then fight in it.' },
    'sticks-and-stones': { title: 'Battle', pitch: 'Draw a stone and let it fly. For two to four.' },
  },
  {
    poster: { title: 'Stock und Stein', pitch: 'Mal die Welt und kämpf darin.' },
    'sticks-and-stones': { title: 'Gefecht', pitch: 'Mal einen Stein und lass ihn fliegen. Für zwei bis vier.' },
  },
);

const ART: Stroke[] = [
  ['#8fe06a', 'M0 96q26-10 50-4t50-14'],
  [seatColour(0), 'M24 30a9 9 0 1 0 .01 0zM24 48v22l-10 18M24 70l10 17M10 62l14-8 16-12'],
  ['#f4f1e4', 'M74 10l16-3 9 12-6 14-17 1-6-12zM48 30l3-3M58 22l3-2'],
];

export const card: GameCard = {
  id: 'sticks-and-stones',
  poster: () => ({ ...say().poster, Art: () => <LineArt strokes={ART} /> }),
  modes: () => postersOf({ 'sticks-and-stones': ART }, say()),
  LobbyRow,
  load: () => import('./screen.ts'),
  loadGuestView: () => import('./phone/guest-view.tsx'),
};
