import { fromSheet, poseFromSheet } from '../../../shared/game-kit/sheet.ts';
import { SIDE } from '../../../shared/games/optical-chess/board.ts';
import { boardSheet, centreOf, facingSheet, padOf } from '../../../shared/games/optical-chess/layout.ts';
import { game } from '../../../shared/games/optical-chess/rules.ts';
import { apply, feed, startSession, step } from '../../../shared/match/session.ts';

export const at = (x, y) => y * SIDE + x;

export const setupOf = (changes = {}) => ({
  mode: 'optical-chess',
  seed: 1,
  table: { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 },
  seats: ['person', 'person'],
  options: { announcements: 'on' },
  ...changes,
});

/** The smallest, the usual and the widest table, and an upright one, from every side, with and without reach mode. */
export const SEATINGS = [
  [640, 360],
  [640, 480],
  [1000, 750],
  [1400, 600],
  [562, 1000],
].flatMap((sizeMm) =>
  [0, 1, 2, 3].flatMap((side) =>
    [false, true].map((reach) => ({ table: { sizeMm, pitchMm: 50, cubeMm: 30, side }, reach })),
  ),
);

/** A running game, and what people can do to it. Points are on the sheet. */
export function sitDown(changes = {}) {
  const session = startSession(game, setupOf(changes));
  const { state } = session;
  const table = (state.kind === 'chess' ? boardSheet : facingSheet)(state.setup);
  let lastId = 0;
  const wait = (ms, isDone = () => false) => {
    for (const endMs = state.timeMs + ms; state.timeMs < endMs && !state.outcome && !isDone(); ) step(session);
  };
  const drag = (from, ...path) => {
    const id = ++lastId;
    const send = (phase, point) =>
      feed(session, { phase, contact: { kind: 'touch', id, at: fromSheet(table, point) } });
    send('down', from);
    for (const point of path) send('move', point);
    send('up', path.at(-1) ?? from);
  };
  const tap = (place) => drag(centreOf(place));
  const press = (seat, name) => drag(padOf(state.setup, seat, name).at);
  const confirm = () => press(state.position.ply & 1, 'confirm');
  /** Taps and confirms each place in turn. */
  const play = (...places) => {
    for (const place of places) {
      tap(place);
      confirm();
    }
  };
  const lay = (symbol, point, angle = 0) => {
    let contact = { kind: 'marker', id: ++lastId, symbol };
    const send = (phase, pose) => {
      if (pose) contact = { ...contact, ...poseFromSheet(table, pose) };
      feed(session, { phase, contact });
    };
    send('down', { at: point, angle });
    return { move: (to, turn = angle) => send('move', { at: to, angle: turn }), lift: (phase = 'up') => send(phase) };
  };
  const announce = (value) => apply(session, { phase: 'option', name: 'announcements', value });
  return { session, state, wait, drag, tap, press, confirm, play, lay, announce };
}
