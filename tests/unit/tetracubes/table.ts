import { optionsFor } from '../../../shared/game-kit/entry.ts';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { fromSheet, poseFromSheet } from '../../../shared/game-kit/sheet.ts';
import { entry } from '../../../shared/games/tetracubes/entry.ts';
import { layoutOf } from '../../../shared/games/tetracubes/layout.ts';
import { SETS } from '../../../shared/games/tetracubes/pads.ts';
import { indexOf, spawned } from '../../../shared/games/tetracubes/pit.ts';
import { game } from '../../../shared/games/tetracubes/rules.ts';
import { seatingOf } from '../../../shared/games/tetracubes/state.ts';

export const setupOf = ({
  mode = 'tetracubes',
  seed = 1,
  sizeMm = [1000, 750],
  seat = 'person',
  side = 0,
  reach = false,
  lesson = false,
  ...options
} = {}) => ({
  mode,
  seed,
  table: { sizeMm, pitchMm: 50, cubeMm: 30, side },
  reach,
  lesson,
  seats: [seat],
  options: optionsFor(entry, mode, { speed: 0, pit: 8, ...options }),
});

export const start = (settings = {}) => game.start(setupOf(settings));

/** A game with this piece, and all its pads. */
export function holding(solid, settings = {}) {
  const state = start(settings);
  state.piece = spawned(state.pit, solid);
  state.padSets = SETS.all;
  return state;
}

export function wait(state, ms) {
  for (let ticks = Math.round(ms / TICK_MS); ticks > 0 && !state.outcome; ticks--) game.tick(state);
}

export function fill(pit, cells, cube = 1) {
  for (const cell of cells) pit.cells[indexOf(pit, cell)] = cube;
}

export const key = (state, name) => game.apply(state, { phase: 'key', seat: 0, key: name });
export const touchMm = (state, phase, at, id = 1) => game.apply(state, { phase, contact: { kind: 'touch', id, at } });
export const touch = (state, phase, at, id = 1) => touchMm(state, phase, fromSheet(seatingOf(state), at), id);

export function press(state, pad) {
  for (const phase of ['down', 'up']) touch(state, phase, layoutOf(state).pads[pad].at, 2);
}

/** Moves a finger that is down, evenly, and gives the place where it ends. */
export function stroke(state, [x, y], [across, along], ms, hz = 60) {
  const reports = Math.round((ms * hz) / 1000);
  for (let report = 1; report <= reports; report++) {
    wait(state, 1000 / hz);
    touch(state, 'move', [x + (across * report) / reports, y + (along * report) / reports]);
  }
  return [x + across, y + along];
}

export function drag(state, by, ms = 600, from = [500, 300]) {
  touch(state, 'down', from);
  touch(state, 'up', stroke(state, from, by, ms));
}

export const token = (state, phase, at, angle, id = 9) =>
  game.apply(state, {
    phase,
    contact: { kind: 'token', id, shape: 'T', ...poseFromSheet(seatingOf(state), { at, angle }) },
  });

export const eventsOf = (state, type) => state.events.filter((event) => event.type === type);
