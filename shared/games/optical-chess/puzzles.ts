import type { Vec } from '../../game-kit/index.ts';
import type { Optic } from './optics.ts';
import { fixed, PRISM_TWIST, type PuzzlePart, puzzleBuilders, WIDE_BEAM } from './puzzle-parts.ts';

export interface Puzzle {
  name: string;
  fixed: Optic[];
  /** The parts that the player gets, lying as in one solution. */
  loose: Optic[];
}

/** They are in the order of the effort that the tests measure. Progress is stored by position, so new ones go last. */
function designs(stretch: Vec): Record<string, PuzzlePart[][]> {
  const { mirrors, lamp, target, shine, route, branch, filter, wall, focus, spectrum, caught, picked } =
    puzzleBuilders(stretch);
  return {
    'green-glass': [
      shine('white', [110, 340], [870, 340]),
      filter('green', [110, 340], [870, 340]),
      target('green', [870, 340]),
    ],
    'burning-glass': [focus(['green', 'green'], [100, 330], [800, 330])],
    corner: [route('red', [120, 450], [600, 450], [600, 130])],
    'about-turn': [route('blue', [880, 520], [330, 520], [600, 180]), wall([700, 260], [700, 440])],
    'over-the-wall': [route('green', [130, 500], [500, 300], [870, 500]), wall([500, 400], [500, 620])],
    fork: [route('red', [100, 420], [880, 420]), branch('red', [100, 420], [500, 420], [500, 130])],
    'both-sides': [
      route('red', [130, 360], [500, 360], [500, 130]),
      lamp('blue', [870, 360], [500, 360]),
      target('blue', [500, 590]),
    ],
    relay: [
      lamp('green', [120, 160], [380, 160]),
      mirrors([120, 160], [380, 160], [380, 500]),
      fixed(mirrors([380, 160], [380, 500], [620, 500])),
      target('green', [620, 500]),
      wall([520, 90], [520, 420]),
    ],
    rainbow: [caught(spectrum([120, 130], [400, 130]), { red: 570, blue: 490 })],
    'only-green': [
      picked(fixed(spectrum([90, 130], [300, 130])), 'green', 470, [890, 150]),
      wall([700, 90], [700, 210]),
    ],
    'tinted-focus': [focus(['white', 'red'], [880, 200], [160, 480]), filter('red', [880, 200], [520, 340])],
    'tinted-corner': [
      shine('white', [100, 200], [700, 200], [700, 540]),
      filter('green', [100, 200], [600, 200]),
      target('green', [700, 540]),
    ],
    'focus-round-a-corner': [focus(['blue', 'blue'], [100, 520], [720, 520], [720, 120]), wall([300, 90], [300, 400])],
    'two-colours': [
      shine('white', [100, 520], [880, 520]),
      target('red', [880, 520]),
      branch('blue', [100, 520], [400, 520], [400, 120]),
      filter('red', [400, 520], [880, 520]),
      filter('blue', [400, 520], [400, 120]),
    ],
    comb: [
      route('green', [100, 350], [900, 350]),
      branch('green', [100, 350], [350, 350], [350, 120]),
      branch('green', [100, 350], [630, 350], [630, 580]),
    ],
    crossing: [route('red', [100, 250], [680, 250], [680, 570]), route('blue', [900, 450], [320, 450], [320, 120])],
    upstairs: [
      route('blue', [100, 540], [890, 540]),
      branch('blue', [100, 540], [330, 540], [330, 180], [760, 180]),
      wall([400, 360], [950, 360]),
    ],
    step: [
      route('blue', [100, 130], [420, 130], [420, 520], [900, 520]),
      wall([560, 90], [560, 440]),
      wall([760, 440], [960, 440]),
    ],
    'tinted-step': [
      shine('white', [900, 150], [600, 150], [600, 520], [130, 520]),
      filter('red', [600, 520], [130, 520]),
      target('red', [130, 520]),
      wall([450, 90], [450, 430]),
    ],
    'folded-spectrum': [
      caught(spectrum([130, 560], [130, 130], [340, 130]), { red: 580, green: 600, blue: 490 }),
      wall([230, 270], [230, 610]),
    ],
    'two-rooms': [
      shine('white', [90, 200], [860, 200], [860, 560]),
      target('green', [860, 560]),
      filter('green', [450, 200], [860, 200]),
      branch('red', [90, 200], [380, 200], [380, 560]),
      filter('red', [380, 200], [380, 560]),
      wall([620, 330], [620, 655]),
    ],
    periscope: [focus(['green', 'green'], [90, 540], [360, 540], [360, 170], [900, 170]), wall([490, 290], [490, 655])],
    'three-colours': [
      shine('white', [90, 350], [910, 350]),
      target('green', [910, 350]),
      filter('green', [620, 350], [910, 350]),
      branch('red', [90, 350], [300, 350], [300, 110]),
      filter('red', [300, 350], [300, 110]),
      branch('blue', [90, 350], [580, 350], [580, 600]),
      filter('blue', [580, 350], [580, 600]),
    ],
    'three-rings': [
      route('red', [90, 330], [900, 330]),
      branch('red', [90, 330], [330, 330], [330, 110]),
      branch('red', [90, 330], [620, 330], [620, 560], [130, 560]),
      wall([60, 440], [560, 440]),
    ],
    snail: [
      route('red', [100, 570], [860, 570], [860, 140], [420, 140], [420, 380]),
      wall([60, 470], [720, 470]),
      wall([720, 470], [720, 250]),
      wall([720, 250], [520, 250]),
    ],
    harbour: [
      focus(['white', 'blue'], [90, 570], [880, 570], [880, 150], [330, 150]),
      filter('blue', [880, 570], [880, 150]),
      wall([50, 370], [760, 370]),
    ],
    'signal-box': [
      shine('white', [90, 350], [900, 350]),
      target('green', [900, 350]),
      filter('green', [600, 350], [900, 350]),
      branch('red', [90, 350], [300, 350], [300, 130], [820, 130]),
      filter('red', [300, 130], [820, 130]),
      branch('white', [90, 350], [560, 350], [560, 580]),
      wall([420, 240], [950, 240]),
    ],
    swap: [
      route('red', [90, 150], [380, 150], [620, 550], [910, 550]),
      route('green', [90, 550], [330, 550], [670, 150], [910, 150]),
      wall([500, 0], [500, 230]),
      wall([500, 470], [500, 655]),
      wall([760, 200], [760, 500]),
    ],
    slalom: [
      route('white', [90, 560], [200, 560], [270, 110], [500, 400], [730, 110], [900, 560]),
      wall([340, 250], [340, 655]),
      wall([660, 250], [660, 655]),
      wall([500, 0], [500, 300]),
    ],
    horseshoe: [
      route('blue', [90, 350], [560, 350], [560, 570], [900, 570]),
      branch('blue', [90, 350], [330, 350], [330, 130], [900, 130]),
      wall([700, 170], [700, 530]),
      wall([700, 350], [980, 350]),
    ],
  };
}

/** The puzzles for a bench that is `stretch` times as wide and as deep as the usual one. */
export const puzzlesFor = (stretch: Vec): Puzzle[] =>
  Object.entries(designs(stretch)).map(([name, groups]) => ({
    name,
    fixed: groups.flat().filter(({ isFixed }) => isFixed),
    loose: groups.flat().filter(({ isFixed }) => !isFixed),
  }));

export const PUZZLES: readonly Puzzle[] = puzzlesFor([1, 1]);

const spare = (kind: Optic['kind'], more?: Partial<Optic>): Optic => ({ kind, at: [0, 0], angle: 0, ...more });

/** The free bench: everything can be moved. The first parts lie out already. */
export const FREE_BENCH: { laidOut: Optic[]; spare: Optic[] } = {
  laidOut: [
    { kind: 'lamp', at: [110, 150], angle: 0 },
    { kind: 'prism', at: [340, 150], angle: PRISM_TWIST },
  ],
  spare: [
    spare('lamp', { hue: 'green', size: WIDE_BEAM }),
    ...(['mirror', 'mirror', 'mirror', 'splitter', 'prism', 'lens'] as const).map((kind) => spare(kind)),
    ...(['red', 'green', 'blue'] as const).map((hue) => spare('filter', { hue })),
  ],
};
