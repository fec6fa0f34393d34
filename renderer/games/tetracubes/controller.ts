import { fromSheet, poseFromSheet, scale, sheetZoom } from '../../../shared/game-kit/index.ts';
import { layoutOf } from '../../../shared/games/tetracubes/layout.ts';
import { topicOf } from '../../../shared/games/tetracubes/lessons.ts';
import { shownPads } from '../../../shared/games/tetracubes/pads.ts';
import { seatingOf, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import { type Controller, figure, words } from '../../game-kit/index.ts';
import { faceOf } from './faces.ts';
import { say } from './text.ts';

const look = words('Look', 'Umsehen');

const KEYS = ['tip', 'roll', 'lower', 'lookRight', 'drop', 'spin'] as const;
/** These have no key. */
const PADS = ['overhead', 'cut'] as const;

export const controller: Controller<Tetracubes> = {
  keys: (state) => ({
    ...Object.fromEntries(KEYS.map((key) => [key, faceOf(state, key)])),
    lookRight: { label: look(), icon: 'eye' },
  }),
  pads: (state) =>
    PADS.filter((name) => shownPads(state).includes(name)).map((name) => ({
      ...faceOf(state, name),
      name,
      at: fromSheet(seatingOf(state), layoutOf(state).pads[name].at),
    })),
  area(state) {
    const [sheet, { at, size }] = [seatingOf(state), layoutOf(state).picture];
    return { ...poseFromSheet(sheet, { at, angle: 0 }), size: scale(size, sheetZoom(sheet)) };
  },
  needsPicture: ({ lesson }) => lesson !== null,
  advice(state) {
    const [topic, miss] = [topicOf(state), state.lesson?.miss];
    if (topic) return miss ? say().misses[miss.reason] : say().lessons[topic];
    return `${say().score} ${figure(state.score)} · ${say().planes} ${state.figures.clears}`;
  },
  isFelt: ({ type }) => type === 'clear' || type === 'warning' || type === 'refuse',
};
