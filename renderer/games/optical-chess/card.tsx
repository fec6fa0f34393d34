import { type GameCard, LineArt, postersOf, type Stroke, seatColour, words } from '../../game-kit/index.ts';

const say = words(
  {
    poster: { title: 'Optical Chess', pitch: 'Bend a laser with mirrors until it finds the king.' },
    'optical-chess': { title: 'Chess', pitch: 'Two kings, two lasers, one board.', ending: 'A draw' },
    'optics-puzzles': { title: 'Puzzles', pitch: 'Bring the light to every ring.', ending: 'Every puzzle is solved' },
    'optics-bench': { title: 'Bench', pitch: 'Play with prisms and lenses.' },
    'optical-markers': {
      title: 'Teach markers',
      pitch: 'Give each marker its piece.',
      ending: 'The markers are saved',
    },
    options: { announcements: { label: 'Announce check', values: { on: 'On', off: 'Off' } } },
  },
  {
    poster: { title: 'Laserschach', pitch: 'Lenk den Laser mit Spiegeln, bis er den König findet.' },
    'optical-chess': { title: 'Schach', pitch: 'Zwei Könige, zwei Laser, ein Brett.', ending: 'Remis' },
    'optics-puzzles': { title: 'Rätsel', pitch: 'Bring Licht in jeden Ring.', ending: 'Alle Rätsel sind gelöst' },
    'optics-bench': { title: 'Labor', pitch: 'Spiel mit Prismen und Linsen.' },
    'optical-markers': {
      title: 'Marker anlernen',
      pitch: 'Gib jedem Marker seine Figur.',
      ending: 'Die Marker sind gespeichert',
    },
    options: { announcements: { label: 'Schach ansagen', values: { on: 'An', off: 'Aus' } } },
  },
);

const CHESS: Stroke[] = [
  [seatColour(0), 'M4 80H36V30H66'],
  ['#ffffff', 'M26 90l20-20M26 40l20-20'],
  [seatColour(1), 'M70 44l-3-26 9 9 6-13 6 13 9-9-3 26z'],
];

const ART = {
  'optical-chess': CHESS,
  'optics-puzzles': [
    ['#4f9bff', 'M4 22H44V76H72'],
    ['#ffffff', 'M34 12l20 20M34 66l20 20'],
    ['#ffd76a', 'M85 65a11 11 0 1 0 .01 0z'],
  ],
  'optics-bench': [
    ['#ff3d4e', 'M56 46l40 6'],
    ['#ffe01f', 'M58 50l38 15'],
    ['#25ff66', 'M60 54l36 24'],
    ['#7a6bff', 'M62 58l34 33'],
    ['#ffffff', 'M3 62l27-11M44 18l28 58H16z'],
  ],
  'optical-markers': CHESS,
} satisfies Record<string, Stroke[]>;

export const card: GameCard = {
  id: 'optical-chess',
  poster: () => ({ ...say().poster, Art: () => <LineArt strokes={CHESS} /> }),
  modes: () => postersOf(ART, say()),
  options: () => say().options,
  load: () => import('./screen.ts'),
  loadController: () => import('./controller.ts'),
};
