import { fromSheet, poseFromSheet } from '../../../shared/game-kit/sheet.ts';
import { MIN_TURN_MS } from '../../../shared/games/sticks-and-stones/actions.ts';
import { BUILD_PADS, padsOf, seatingOf, TURN_PADS } from '../../../shared/games/sticks-and-stones/layout.ts';
import { game } from '../../../shared/games/sticks-and-stones/rules.ts';
import { addStone, shapeOf } from '../../../shared/games/sticks-and-stones/stones.ts';
import { add, FULL_TURN, rotate } from '../../../shared/geometry.ts';
import { feed, startSession, step } from '../../../shared/match/session.ts';
import { below, createRandom } from '../../../shared/random.ts';

export const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
export const ring = (at, radius, corners = 16) =>
  Array.from({ length: corners + 1 }, (_, corner) => add(at, rotate([radius, 0], (corner * FULL_TURN) / corners)));
export const FLOOR = box(0, 560, 1000, 640);

const random = createRandom(5);
const INK = box(0, 0, 1000, 640);
/** Drawings at the limits of what is allowed. */
export const AWKWARD = {
  nothing: [],
  'solid ink': [INK],
  'sealed rooms': [INK, box(40, 300, 240, 500), box(760, 300, 960, 500)],
  'a wall to the sky': [FLOOR, box(480, 0, 520, 560)],
  specks: Array.from({ length: 1250 }, () => [below(random, 990), below(random, 630)]).map(([x, y]) =>
    box(x, y, x + 7, y + 5),
  ),
  'a tangle': [Array.from({ length: 200 }, () => [below(random, 1000), below(random, 640)])],
  'slanted hairs': Array.from({ length: 110 }, (_, hair) => [
    [hair * 7, 0],
    [hair * 7 + 230, 640],
    [hair * 7 + 231, 640],
  ]),
  'a comb': Array.from({ length: 48 }, (_, tooth) =>
    Array.from({ length: 104 }, (_, corner) => [
      tooth * 21 + (corner < 52 ? 0 : 7) + (corner % 2) * 5,
      120 + 10 * (corner < 52 ? corner : 103 - corner),
    ]),
  ),
};

export const setupOf = (changes = {}) => ({
  mode: 'sticks-and-stones',
  seed: 1,
  table: { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 },
  seats: ['person', 'person'],
  options: {},
  ...changes,
});

/** A game that is being built, without rocks or springs, and what people can do to it. Points are on the sheet. */
export function sitDown(drawing = [FLOOR], changes = {}) {
  const session = startSession(game, setupOf({ data: drawing, ...changes }));
  const { state } = session;
  const table = seatingOf(state.setup);
  while (state.jobs.length > 0) step(session);
  if (drawing && !('land' in drawing)) Object.assign(state, { stones: [], springs: [] });
  let lastId = 0;
  const wait = (ms, isDone = () => false) => {
    for (const endMs = state.timeMs + ms; state.timeMs < endMs && !state.outcome && !isDone(); ) step(session);
  };
  /** Leaves the finger down, and returns what lifts it. */
  const hold = (from, ...path) => {
    const id = ++lastId;
    const send = (phase, at) => feed(session, { phase, contact: { kind: 'touch', id, at: fromSheet(table, at) } });
    send('down', from);
    for (const point of path) send('move', point);
    return (phase = 'up') => send(phase, path.at(-1) ?? from);
  };
  const work = () => wait(1000, () => state.jobs.length === 0 && state.pouredOn === state.revision);
  const drag = (...path) => {
    hold(...path)();
    work();
  };
  /** No time passes between a test's presses, so the last one is forgotten, or this would be half of a double tap. */
  const press = (name) => {
    if (name === 'done') wait(2 * MIN_TURN_MS, () => state.phaseMs >= MIN_TURN_MS);
    state.padTouches = [];
    drag(({ ...BUILD_PADS, ...TURN_PADS }[name] ?? padsOf(state).find((pad) => pad.name === name)).at);
  };
  const lay = (thing, at) => {
    const contact = { id: ++lastId, ...thing, ...poseFromSheet(table, { at, angle: 0 }) };
    feed(session, { phase: 'down', contact });
    return () => feed(session, { phase: 'up', contact });
  };
  /** Draws a stone above whoever has the turn. Gives nothing if it was refused. */
  const draw = (radius, offset = [0, -95]) => {
    const before = state.lastStone;
    drag(...ring(add(state.avatars[state.turn.seat].at, offset), radius));
    return state.stones.find(({ id }) => id > before);
  };
  const pull = (stone, by) => drag(stone.at, add(stone.at, by));
  /** Puts a stone of seat 0 in the air, wherever it is needed. */
  const launch = (scribble, at, velocity, more = {}) =>
    Object.assign(addStone(state, shapeOf(scribble, 3000), at, 0), { movingMs: 0, velocity }, more);
  const pass = () => {
    press('done');
    wait(20_000, () => state.phase === 'turn');
  };
  return { session, state, wait, work, hold, drag, press, lay, draw, pull, launch, pass };
}

export function fight(drawing, changes) {
  const table = sitDown(drawing, changes);
  table.press('fight');
  table.state.crates = [];
  return table;
}

export const tableOf = (sizeMm, side = 0) => ({ sizeMm, side, pitchMm: 50, cubeMm: 30 });
export const TABLES = [
  [640, 360],
  [1000, 750],
  [1400, 600],
].flatMap((sizeMm) => [0, 1, 2, 3].map((side) => tableOf(sizeMm, side)));

export const refusalsIn = ({ events }) => events.filter(({ type }) => type === 'refuse').map(({ reason }) => reason);
