import { poseFromSheet } from '../../../shared/game-kit/sheet.ts';
import { layoutOf } from '../../../shared/games/arena/layout.ts';
import { OPENING_MS, upright } from '../../../shared/games/arena/players.ts';
import { game } from '../../../shared/games/arena/rules.ts';

export const TABLE = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };

export const setupOf = (changes = {}) => ({
  mode: 'arena',
  seed: 1,
  table: TABLE,
  seats: ['person', 'person'],
  options: {},
  ...changes,
});

/** A match whose first seconds of safety are over. */
export const start = (changes = {}) => ({ ...game.start(setupOf(changes)), timeMs: OPENING_MS });

export function run(state, ms) {
  for (const untilMs = state.timeMs + ms; state.timeMs < untilMs && !state.outcome; ) game.tick(state);
}

export const place = (state, seat, at, view = 0, aim = view) =>
  Object.assign(state.players[seat], { at, controls: upright(at, view, aim) });

export const press = (state, seat, key) => game.apply(state, { phase: 'key', seat, key });

export const eventsOf = (state, type) => state.events.filter((event) => event.type === type);

export const FINGER = { kind: 'touch' };
export const TOKEN = { kind: 'token', shape: 'T' };
export const MARKER = { kind: 'marker', symbol: 7 };

let lastId = 0;

/** Puts something down at a place of the sheet. */
export function put(state, thing, at, angle = 0) {
  let contact = { id: ++lastId, ...thing };
  function report(phase, pose) {
    if (pose) contact = { ...contact, ...poseFromSheet(layoutOf(state.setup).sheet, pose) };
    game.apply(state, { phase, contact });
  }
  report('down', { at, angle });
  return { move: (to, turn = angle) => report('move', { at: to, angle: turn }), lift: (phase = 'up') => report(phase) };
}
