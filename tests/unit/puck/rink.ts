import { game } from '../../../shared/games/puck/rules.ts';
import { feed, startSession, step } from '../../../shared/match/session.ts';

export const TABLE = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };

/** A game of Puck, and the ways in which a test touches it. */
export function openRink({ seats = ['person', 'person'], table = TABLE, seed = 1 } = {}) {
  const session = startSession(game, { mode: 'puck', seed, table, seats, options: {} });
  const { state } = session;
  let lastId = 0;
  // What is laid before the first tick would count as having been left on the table.
  step(session);
  return {
    state,
    /** Lays a `finger`, a `marker`, or a token by its shape. */
    lay(what, at, angle = 0) {
      const kind = { finger: { kind: 'touch' }, marker: { kind: 'marker', symbol: 3 } }[what];
      const contact = { id: ++lastId, source: 'tracker', ...(kind ?? { kind: 'token', shape: what }), at, angle };
      feed(session, { phase: 'down', contact });
      return {
        move: (to, turned = angle) => feed(session, { phase: 'move', contact: { ...contact, at: to, angle: turned } }),
        lift: () => feed(session, { phase: 'up', contact }),
      };
    },
    /** Plays for this long or to the end, and calls `beforeTick` before each tick. */
    pass(ms, beforeTick = () => {}) {
      for (const endMs = state.timeMs + ms; state.timeMs < endMs && !state.outcome; step(session)) beforeTick();
    },
    putPuck: (at, velocity = [0, 0]) => Object.assign(state.puck, { at, velocity }),
  };
}
