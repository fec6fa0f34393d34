import { add, rotate, uprightArea, type Vec } from '../../../shared/game-kit/index.ts';
import { isModern } from '../../../shared/games/tumtris/declarations.ts';
import { seatAngle } from '../../../shared/games/tumtris/layout.ts';
import { boardOf, type Tumtris } from '../../../shared/games/tumtris/state.ts';
import { type Controller, figure, GOLD, type PadFace, words } from '../../game-kit/index.ts';
import { ICONS } from './icons.ts';
import { say } from './text.ts';

const labels = words(
  { turn: 'Turn', drop: 'Drop', fire: 'Special' },
  { turn: 'Drehen', drop: 'Abwerfen', fire: 'Extra' },
);

/** The picture shows this many cells round the board, and more beside a well, where its next pieces wait. */
const MARGIN_CELLS = { usual: 0.4, besideWell: 1.5 };

/** The key that fires shows the special that is next. */
function fireFace(state: Tumtris, seat: number): PadFace {
  const [special] = boardOf(state, seat).bank;
  if (!special) return { label: labels().fire, icon: 'bolt', look: 'idle' };
  return { label: say().specials[special][0], icon: ICONS[special], accent: GOLD, look: 'lit' };
}

export const controller: Controller<Tumtris> = {
  keys: (state, seat) => ({
    ...(boardOf(state, seat).kind === 'well' && isModern(state) && { fire: fireFace(state, seat) }),
    drop: { label: labels().drop, icon: 'sweep', look: 'tinted' },
    turn: { label: labels().turn, icon: 'again', look: 'lit' },
  }),
  arrowsAngle: seatAngle,
  area(state, seat) {
    const { at, angle: boardAngle, cols, rows, pitchMm, apron, kind } = boardOf(state, seat);
    const angle = seatAngle(state, seat);
    const beside = MARGIN_CELLS[kind === 'well' ? 'besideWell' : 'usual'];
    const size: Vec = [(cols + 2 * beside) * pitchMm, (rows + apron + 2 * MARGIN_CELLS.usual) * pitchMm];
    const middle = add(at, rotate([0, (apron * pitchMm) / 2], boardAngle));
    return { ...uprightArea({ at: middle, angle: angle - boardAngle }, size), angle };
  },
  needsPicture: ({ lesson }) => lesson !== null,
  advice(state, seat) {
    const { score, clears, kind, lives } = boardOf(state, seat);
    const last = kind === 'square' && isModern(state) ? `${say().lives} ${lives}` : `${say()[kind]} ${clears}`;
    return `${say().score} ${figure(score)} · ${last}`;
  },
  isFelt: ({ type, board }, seat, state) =>
    board === boardOf(state, seat).index && ['clear', 'rise', 'spill', 'lost'].includes(type),
};
