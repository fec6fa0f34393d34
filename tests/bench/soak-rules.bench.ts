import { join } from 'node:path';
import { writeHeapSnapshot } from 'node:v8';
import { createCamera, FRAME_MS, nextFrame, showCamera } from '../../electron/cli/games/camera.ts';
import { appliesTo, optionsFor } from '../../shared/game-kit/entry.ts';
import { SKILLS, TICK_MS } from '../../shared/game-kit/game.ts';
import { GAMES } from '../../shared/games/list.ts';
import { standingOf } from '../../shared/match/recorder.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { feed, isRunning, startSession, step } from '../../shared/match/session.ts';
import { createRandom, pick } from '../../shared/random.ts';
import { applyChange } from '../../shared/table.ts';
import { createPipeline } from '../../shared/tracking/pipeline.ts';
import { DEFAULT_PROFILE, tableOf } from '../../shared/tracking/profile.ts';
import { makeFolder, removeFolder } from '../support/cli.ts';
import { heapBytes } from '../support/heap.mjs';
import { printFigures } from './support/figures.ts';
import { growthOf, kilobytes, numbersIn, WARM_UP_SHARE } from './support/soak.ts';
import { describeGrowth } from './support/soak-heaps.ts';

const HOUR_MS = 3_600_000;
const TOTAL_MS = numbersIn({ hours: 24 }).hours * HOUR_MS;
/** Tracking costs far more than the rules do. */
const TRACKED_SHARE = 0.1;
const MAX_TRACKED_GAME_MS = 180_000;
const FRAMES_BETWEEN_GAMES = 300;
const ORIGIN = { port: 3333, peer: '127.0.0.1' };

const random = createRandom(1);
const modes = [];
for (const entry of GAMES) {
  const { game } = await entry.load();
  modes.push(...Object.keys(entry.modes).map((mode) => ({ entry, game, mode })));
}

// One camera and one pipeline see all the games, as on a table that is never switched off.
const camera = createCamera(DEFAULT_PROFILE);
const contacts = new Map();
let session = null;
const pipeline = createPipeline(DEFAULT_PROFILE, (_tMs, changes) => {
  for (const change of changes) {
    applyChange(contacts, change);
    if (session) feed(session, change);
  }
});
const film = () => pipeline.receive(nextFrame(camera), ORIGIN, camera.fseq * FRAME_MS);

function randomSetup(entry, mode, seed) {
  const [min, max] = entry.modes[mode];
  const specs = Object.entries(entry.options).filter(([, spec]) => appliesTo(spec, mode));
  const chosen = Object.fromEntries(specs.map(([name, { values }]) => [name, pick(random, values)]));
  const seats = Array.from({ length: pick(random, [min, max]) }, () => pick(random, SKILLS));
  return { mode, seed, seats, table: tableOf(DEFAULT_PROFILE), options: optionsFor(entry, mode, chosen) };
}

/** The bots sit in people's seats, and reach the game only as TUIO. */
function playTracked(game, { seats: skills, ...rest }) {
  const setup = { ...rest, seats: skills.map(() => 'person') };
  const bots = skills.map((skill, seat) => game.createBot(setup, seat, skill));
  session = startSession(game, setup, contacts);
  const { state } = session;
  try {
    while (isRunning(session) && session.ticks * TICK_MS < MAX_TRACKED_GAME_MS) {
      for (const input of bots.flatMap((bot) => bot.act(state))) if (input.phase !== 'key') showCamera(camera, input);
      film();
      state.events = [];
      step(session);
    }
  } finally {
    session = null;
    camera.things.clear();
    for (let frame = 0; frame < FRAMES_BETWEEN_GAMES; frame++) film();
  }
  if (contacts.size > 0) throw new Error(`${contacts.size} contacts remain on an empty table`);
  return state;
}

const folder = makeFolder();
const total = { games: 0, errors: 0, playedMs: 0, trackedMs: 0, trackedPlacements: 0 };

function playUntil(endMs) {
  // A game that fails adds no time, so a broken build must not loop for ever.
  while (total.playedMs < endMs && total.errors < 100) {
    const { entry, game, mode } = pick(random, modes);
    const setup = randomSetup(entry, mode, ++total.games);
    const isTracked = total.trackedMs <= TRACKED_SHARE * total.playedMs;
    try {
      const { timeMs, tally } = standingOf((isTracked ? playTracked : selfplay)(game, setup));
      total.playedMs += timeMs;
      if (isTracked) total.trackedMs += timeMs;
      if (isTracked) total.trackedPlacements += tally.placements;
    } catch (error) {
      total.errors++;
      console.error(JSON.stringify({ isTracked, ...setup }), error);
    }
  }
  const gauges = { 'heap in kB': kilobytes(heapBytes()) };
  return { gauges, snapshot: writeHeapSnapshot(join(folder, `${endMs}.heapsnapshot`)) };
}

const [warm, last] = [WARM_UP_SHARE * TOTAL_MS, TOTAL_MS].map(playUntil);
printFigures('Bots play every mode without a window, with random options and skills', [
  { name: 'game time', value: total.playedMs / HOUR_MS, unit: 'h', atLeast: TOTAL_MS / HOUR_MS },
  { name: 'games', value: total.games },
  { name: 'game time through the tracking', value: total.trackedMs / HOUR_MS, unit: 'h' },
  { name: 'placements through the tracking', value: total.trackedPlacements, atLeast: 1 },
  { name: 'errors', value: total.errors, atMost: 0 },
  ...growthOf(warm.gauges, last.gauges),
]);
console.log(`What grew: ${describeGrowth(warm.snapshot, last.snapshot)}`);
removeFolder(folder);
