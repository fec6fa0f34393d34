// Bots' results, on seeds that the rules were not tuned on.

import { openSync, readSync } from 'node:fs';
import { fromSheet, SHEET } from '../../shared/game-kit/sheet.ts';
import { LANDSCAPES } from '../../shared/games/sticks-and-stones/landscapes.ts';
import { BUILD_PADS, seatingOf } from '../../shared/games/sticks-and-stones/layout.ts';
import { game } from '../../shared/games/sticks-and-stones/rules.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { disposeSession, feed, startSession, step } from '../../shared/match/session.ts';
import { between, createRandom } from '../../shared/random.ts';
import { AWKWARD, ring } from '../unit/sticks-and-stones/table.ts';
import { percentile, printFigures } from './support/figures.ts';

/** `--quick` plays a quarter of the matches. */
const SHARE = process.argv.includes('--quick') ? 0.25 : 1;
const MOST_MS = 16;
const FIRST_SEED = 50_000;
const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };
/** As many lines as a drawing may have, each of which crosses the whole field. */
const CROSSING = [Array.from({ length: 5000 }, (_, corner) => [(corner * 617) % 1000, (corner % 2) * 640])];
const setupOf = (seed, seats) => ({ mode: 'sticks-and-stones', seed, table, seats, options: {} });

const schedstat = process.platform === 'linux' && openSync('/proc/thread-self/schedstat');
const digits = Buffer.alloc(64);

/** The CPU time of this thread alone. Node 20 has no call for it, so off Linux this is the clock, which is no less. */
function threadMs() {
  if (!schedstat) return performance.now();
  // This has the kernel bring the running thread's account up to date.
  process.cpuUsage();
  return Number.parseInt(digits.toString('latin1', 0, readSync(schedstat, digits, 0, digits.length, 0)), 10) / 1e6;
}

function cpuMs(action) {
  const startMs = threadMs();
  action();
  return threadMs() - startMs;
}

/** The game, noting its longest start, input, tick and call of a bot. */
function timed(longest) {
  const clock = (name, action) => {
    longest[name] = Math.max(longest[name] ?? 0, cpuMs(action));
  };
  return {
    ...game,
    start(setup) {
      let state: unknown;
      clock('start', () => {
        state = game.start(setup);
      });
      return state;
    },
    apply: (state, input) => clock('input', () => game.apply(state, input)),
    tick: (state) => clock('tick', () => game.tick(state)),
    createBot(setup, seat, skill) {
      const bot = game.createBot(setup, seat, skill);
      let inputs = [];
      return {
        act(state) {
          clock('bot', () => {
            inputs = bot.act(state);
          });
          return inputs;
        },
      };
    },
  };
}

const games = (count, seats, rules = game) =>
  Array.from({ length: count * SHARE }, (_, index) => selfplay(rules, setupOf(FIRST_SEED + index, seats)));
const wins = (played, seat) => (100 * played.filter(({ outcome }) => outcome?.winner === seat).length) / played.length;

/**
 * At one side of a table of 21:9, ten fingers scribble and lift together with each tool. Then Fight! is pressed, and three bots
 * fight for two minutes in a flood, with nothing but bombs.
 */
function longestIn(drawing, side) {
  const longest = {};
  const random = createRandom(FIRST_SEED);
  const setup = { ...setupOf(FIRST_SEED, ['expert', 'expert', 'regular', 'person']), data: drawing };
  const session = startSession(timed(longest), { ...setup, table: { ...table, sizeMm: [1750, 750], side } });
  const { state } = session;
  while (state.jobs.length > 0) step(session);
  const { land } = state;
  let lastId = 0;
  function draw(...paths) {
    const send = (phase, id, at) =>
      feed(session, { phase, contact: { kind: 'touch', id, at: fromSheet(seatingOf(state.setup), at) } });
    const ids = paths.map(() => ++lastId);
    for (const [finger, path] of paths.entries())
      for (const [index, at] of path.entries()) send(index ? 'move' : 'down', ids[finger], at);
    for (const [finger, path] of paths.entries()) send('up', ids[finger], path.at(-1));
    for (let tick = 0; tick < 40; tick++) step(session);
  }
  const anywhere = () => [between(random, -state.wing, SHEET[0] + state.wing), between(random, state.top, 630)];
  const ten = (path) => Array.from({ length: 10 }, path);
  const scribble = (points) => () => Array.from({ length: points }, anywhere);
  draw(...ten(scribble(4)));
  for (const tool of ['pen', 'eraser']) {
    draw([BUILD_PADS[tool].at]);
    draw(...ten(scribble(299)));
    for (const pad of ['landscape', 'undo']) draw([BUILD_PADS[pad].at]);
  }
  // Such scribbles leave little of the drawing, so the fight is held in a copy of it.
  Object.assign(state, { land, revision: state.revision + 1 });
  draw([BUILD_PADS.rock.at]);
  draw(...ten(scribble(299)), ring(anywhere(), 30));
  draw([BUILD_PADS.spring.at]);
  draw(...ten(scribble(1)));
  draw([BUILD_PADS.fight.at]);
  for (const endMs = state.timeMs + 120_000; state.timeMs < endMs; state.events = []) {
    for (const avatar of state.avatars) Object.assign(avatar, { bombs: 3, health: 100 });
    state.flood = 3500;
    if (state.turn.seat === 3) state.turn.ms = 0;
    step(session);
  }
  disposeSession(session);
  return longest;
}

// These come first, so that they include the time in which the code is still cold.
const worlds = [LANDSCAPES.hills, ...Object.values(AWKWARD), CROSSING].flatMap((drawing) =>
  [0, 1].map((side) => longestIn(drawing, side)),
);
const inMatches = {};
games(20, ['regular', 'expert'], timed(inMatches));
const even = games(200, ['regular', 'regular']);
const first = { name: 'between regulars, the first player wins', value: wins(even, 0), unit: '%' };
const minutes = even.map((state) => state.timeMs / 60_000);
const expert = { unit: '%', atLeast: 90 };
printFigures(`Sticks and Stones: ${200 * SHARE} matches between regular bots, ${60 * SHARE} for each other pairing`, [
  { ...first, atLeast: 40 },
  { ...first, atMost: 60 },
  { name: 'median match', value: percentile(minutes, 50), unit: 'min' },
  { name: 'longest match', value: Math.max(...minutes), unit: 'min' },
  { name: 'expert beats novice from the first seat', value: wins(games(60, ['expert', 'novice']), 0), ...expert },
  { name: 'expert beats novice from the second seat', value: wins(games(60, ['novice', 'expert']), 1), ...expert },
  { name: 'expert beats regular from the second seat', value: wins(games(60, ['regular', 'expert']), 1), unit: '%' },
  { name: 'regular beats novice from the second seat', value: wins(games(60, ['novice', 'regular']), 1), unit: '%' },
  ...Object.entries({ start: 'start', input: 'input', tick: 'tick', bot: 'call of a bot' }).flatMap(([key, name]) =>
    [
      { name: `longest ${name} in ${20 * SHARE} matches, CPU time`, value: inMatches[key] },
      { name: `longest ${name} in the worst worlds, CPU time`, value: Math.max(...worlds.map((one) => one[key])) },
    ].map((figure) => ({ ...figure, unit: 'ms', atMost: MOST_MS })),
  ),
]);
