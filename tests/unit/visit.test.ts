// What a match keeps for the people who are at the table now, and for how long.
import { expect, test } from 'vitest';
import { gameOf, hasTrait, MODES } from '../../shared/games/list.ts';
import { play } from '../../shared/match/lifecycle.ts';
import { openMatch } from '../support/match.ts';

function open(context = {}) {
  const table = openMatch({ context });
  function start(mode, side = 0) {
    table.send({ type: 'visit', change: { taught: [mode] } });
    table.send({ type: 'start', mode, side });
    return table.snapshot().state.setup;
  }
  /** Changes the game's state as its rules would. */
  const asRules = (change) => play(table.match, table.match.current, () => change(table.match.current.session.state));
  return { ...table, start, asRules };
}

test.each(MODES.filter((mode) => !hasTrait(mode, 'staff')))('%s seats its chooser first, and nobody else', (mode) => {
  const { send, start } = open();
  send({ type: 'visit', change: { reach: true } });
  const { seats, table, reach } = start(mode, 2);
  expect([seats.lastIndexOf('person'), table.side, reach]).toEqual([0, 2, true]);
  expect(seats.length).toBeGreaterThanOrEqual(gameOf(mode).modes[mode][0]);
});

test('Play again keeps the side, the people and the head start, and waits for the end', () => {
  const { send, start, snapshot, asRules } = open();
  send({ type: 'visit', change: { fleeting: { tumtris: { handicap: 2 } } } });
  const first = start('versus', 3);
  send({ type: 'again' });
  expect(snapshot().state.setup.seed).toBe(first.seed);
  const seats = ['person', 'person'];
  asRules((state) => Object.assign(state, { setup: { ...first, seats }, outcome: { winner: 1 } }));
  send({ type: 'again' });
  expect(snapshot().state).toMatchObject({
    outcome: null,
    setup: { seed: first.seed + 1, seats, table: { side: 3 }, options: { handicap: 2 } },
  });
});

test('leaving a game can be undone until the visit ends, and undoes no later choice', () => {
  const { send, start, snapshot, pass, match } = open();
  const { seed } = start('single');
  pass(500);
  send({ type: 'leave', endsVisit: false });
  send({ type: 'prefer', change: { language: 'de' } });
  send({ type: 'take-up' });
  expect(snapshot()).toMatchObject({ paused: true, state: { setup: { seed } } });
  expect(match.visit.preferences.language).toBe('de');
  send({ type: 'leave', endsVisit: false });
  send({ type: 'leave', endsVisit: true });
  expect([match.setAside, match.visit.preferences]).toEqual([null, {}]);
});

test("a visitor's options lie over the stored ones until the visit ends", () => {
  const { send, start } = open({ kiosk: true, games: { tumtris: { difficulty: 4, rules: 'modern' } } });
  send({ type: 'prefer', change: { games: { tumtris: { difficulty: 1 } } } });
  send({ type: 'prefer', change: { games: { tumtris: { control: 'touch' } } } });
  expect(start('single').options).toMatchObject({ difficulty: 1, control: 'touch' });
  send({ type: 'leave', endsVisit: true });
  expect(start('single').options.difficulty).toBe(4);
});

test.each([
  { kiosk: true, mode: 'optics-puzzles', isStored: false },
  { kiosk: true, mode: 'optical-markers', isStored: true },
  { kiosk: false, mode: 'optics-puzzles', isStored: true },
])('what $mode remembers with kiosk $kiosk is stored: $isStored', ({ kiosk, mode, isStored }) => {
  const { send, start, news, asRules } = open({ kiosk });
  const memory = { note: 1 };
  start(mode);
  asRules((state) => Object.assign(state, { setup: { ...state.setup, memory } }));
  expect(news('memory')).toHaveLength(isStored ? 1 : 0);
  expect(start('optics-puzzles').memory).toEqual(isStored ? undefined : memory);
  send({ type: 'leave', endsVisit: true });
  expect(start('optics-puzzles').memory).toBeUndefined();
});

test.each([
  [200, 0, 0],
  [700, 0, 1],
  [200, 60, 1],
])(
  "a tracker's tap %i ms after the one that started a game, and %i mm off, makes %i touches in it",
  (ms, mm, count) => {
    const { send, start, pass, match } = open();
    const touch = (phase, id, x) =>
      send({ type: 'inputs', inputs: [{ phase, contact: { kind: 'touch', id, at: [x, 400], source: 'tracker' } }] });
    touch('down', 1, 300);
    touch('up', 1, 300);
    start('single');
    pass(ms);
    touch('down', 2, 300 + mm);
    expect(match.current.session.known.size).toBe(count);
  },
);
