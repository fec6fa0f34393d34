import { type GameCard, LineArt, postersOf, SHAPE_COLOURS, type Stroke, words } from '../../game-kit/index.ts';

const pits = { 3: '3 × 3', 4: '4 × 4', 5: '5 × 5', 8: '8 × 8' };

const say = words(
  {
    poster: { title: 'Tetracubes', pitch: 'Turn pieces in three dimensions, and fill whole planes.' },
    'tetracubes-lessons': { title: 'Lessons', pitch: 'Fit this piece in that gap.', ending: 'Every piece fits' },
    tetracubes: { title: 'Zen', pitch: 'At the speed that you choose.' },
    'tetracubes-marathon': { title: 'Marathon', pitch: 'Faster with every level.' },
    options: {
      pit: { label: 'Pit', values: pits },
      speed: { label: 'Speed' },
      dealing: { label: 'Pieces', values: { bag: 'Evenly dealt', random: 'Random' } },
      hint: { label: 'Hint', values: { off: 'Off', on: 'On' } },
      calm: { label: 'Calm', values: { off: 'Off', on: 'On' } },
    },
  },
  {
    poster: { title: 'Tetrawürfel', pitch: 'Dreh Teile im Raum und fülle ganze Ebenen.' },
    'tetracubes-lessons': { title: 'Übungen', pitch: 'Dieses Teil in jene Lücke.', ending: 'Alle Teile passen' },
    tetracubes: { title: 'Zen', pitch: 'In deinem eigenen Tempo.' },
    'tetracubes-marathon': { title: 'Marathon', pitch: 'Mit jeder Stufe schneller.' },
    options: {
      pit: { label: 'Schacht', values: pits },
      speed: { label: 'Tempo' },
      dealing: { label: 'Teile', values: { bag: 'Gleichmäßig', random: 'Zufällig' } },
      hint: { label: 'Hinweis', values: { off: 'Aus', on: 'An' } },
      calm: { label: 'Ruhig', values: { off: 'Aus', on: 'An' } },
    },
  },
);

/** A cube whose top corner is at this point. */
const cube = (colour: string, x: number, y: number): Stroke => [
  colour,
  `M${x} ${y}l22 12v26l-22 12-22-12v-26zm-22 12l22 12 22-12m-22 12v26`,
];

const { O, T, S, Z } = SHAPE_COLOURS;
const ART = {
  tetracubes: [cube(Z, 50, 4), cube(Z, 28, 42), cube(Z, 72, 42)],
  'tetracubes-marathon': [cube(S, 50, 46), ['#ffffff', 'M30 14v26M50 2v30M70 14v26']],
  'tetracubes-lessons': [cube(O, 50, 0), [T, 'M50 68l30 15-30 15-30-15z']],
} satisfies Record<string, Stroke[]>;

export const card: GameCard = {
  id: 'tetracubes',
  poster: () => ({ ...say().poster, Art: () => <LineArt strokes={ART.tetracubes} /> }),
  modes: () => postersOf(ART, say()),
  options: () => say().options,
  load: () => import('./screen.ts'),
  loadController: () => import('./controller.ts'),
};
