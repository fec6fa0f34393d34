import { optionsFor } from '../../shared/game-kit/entry.ts';
import { TICK_MS } from '../../shared/game-kit/game.ts';
import { entry } from '../../shared/games/tumtris/entry.ts';
import { nearestSlot } from '../../shared/games/tumtris/grid.ts';
import { poseOnTable, toTable } from '../../shared/games/tumtris/layout.ts';
import { falling } from '../../shared/games/tumtris/loose.ts';
import { game } from '../../shared/games/tumtris/rules.ts';

export const TABLE = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };

export const setupOf = (mode, { seed = 1, table = TABLE, seats = undefined, reach = undefined, ...options } = {}) => ({
  mode,
  seed,
  table,
  ...(reach && { reach }),
  seats: seats ?? Array(entry.modes[mode][0]).fill('person'),
  options: optionsFor(entry, mode, options),
});

/** A game whose countdown is over. */
export function startedGame(mode, options) {
  const state = game.start(setupOf(mode, options));
  state.startMs = 0;
  for (const board of state.boards) board.nextSpawnMs = 0;
  return state;
}

/** A game in which no piece comes by itself. */
export function quietGame(mode, options) {
  const state = startedGame(mode, options);
  for (const board of state.boards) board.queue = [];
  state.events = [];
  return state;
}

/** Fills the board's last rows from a picture, in which a letter is a brick. */
export function draw(state, board, rows) {
  for (const [index, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const brick = /[A-Z]/.test(mark) ? { id: state.nextId++, shape: mark } : null;
      board.cells[(board.rows - rows.length + index) * board.cols + x] = brick;
    }
  }
}

export const picture = (board, count = board.rows) =>
  Array.from({ length: board.rows }, (_, y) =>
    board.cells
      .slice(y * board.cols, (y + 1) * board.cols)
      .map((brick) => (brick ? ({ garbage: '#', patch: '*' }[brick.shape] ?? brick.shape) : '.'))
      .join(''),
  ).slice(-count);

export function addPiece(state, board, shape, at, { angle = 0, towards = [0, 1] } = {}) {
  const piece = {
    ...nearestSlot(shape, { at, angle }),
    id: state.nextId++,
    shape,
    seat: board.seats[0],
    motion: falling(towards),
    travel: 1,
  };
  board.pieces.push(piece);
  return piece;
}

export function run(state, ms, each = () => {}) {
  for (let tick = 0; tick < Math.round(ms / TICK_MS); tick++) {
    game.tick(state);
    each();
  }
}

/** Poses and points are in the board's cells. */
export const token = (state, board, phase, shape, pose, id = 1) =>
  game.apply(state, { phase, contact: { kind: 'token', id, shape, ...poseOnTable(board, pose) } });

export const touch = (state, board, phase, at, id = 2) =>
  game.apply(state, { phase, contact: { kind: 'touch', id, at: toTable(board, at) } });

export const key = (state, seat, name) => game.apply(state, { phase: 'key', seat, key: name });

export const eventTypes = (state) => state.events.map(({ type }) => type);
