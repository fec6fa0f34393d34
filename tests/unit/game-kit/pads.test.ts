import { expect, test } from 'vitest';
import { isPadHeld, listPads, QUARTER_TURN, startState, workPads } from '../../../shared/game-kit/index.ts';

const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };
const AT = [100, 100];
const AREA = { at: AT, size: [100, 40] };

function sheetWith(specs) {
  const state = startState({ mode: 'any', seed: 1, table, seats: ['person', 'novice'], options: {} }, {});
  const sheet = { state, specs, pressed: [] };
  sheet.touch = (phase, { id = 1, at = AT, ...owner } = {}) =>
    workPads(state, listPads(sheet.specs), { phase, contact: { kind: 'touch', id, at, ...owner } }, ({ name }) =>
      sheet.pressed.push(name),
    );
  sheet.tap = (touch) => ['down', 'up'].map((phase) => sheet.touch(phase, touch));
  return sheet;
}

test('a pad acts once as a finger lands, and is held until its last finger goes', () => {
  const { state, touch, pressed } = sheetWith({ fire: AREA });
  touch('down');
  expect(pressed).toEqual(['fire']);
  touch('down', { id: 2 });
  expect([touch('move', { at: [400, 400] }), touch('up')]).toEqual([true, true]);
  expect([pressed.length, isPadHeld(state, 'fire')]).toEqual([2, true]);
  touch('cancel', { id: 2 });
  expect(isPadHeld(state, 'fire')).toBe(false);
});

test('a finger that slides onto a pad presses nothing', () => {
  const { touch, pressed } = sheetWith({ fire: AREA });
  expect([touch('down', { at: [400, 400] }), touch('move'), touch('up'), pressed]).toEqual([false, false, false, []]);
});

test.each([
  ['a tap', 200, 'up', AT, ['clear']],
  ['a long press', 2000, 'up', AT, ['clear']],
  ['a resting finger', 6000, 'up', AT, []],
  ['a cancelled touch', 200, 'cancel', AT, []],
  ['a finger that slides off', 200, 'up', [100, 160], []],
])('a guarded pad and %s', (_, ms, phase, at, expected) => {
  const { state, touch, pressed } = sheetWith({ clear: { ...AREA, guarded: true } });
  touch('down');
  expect(pressed).toEqual([]);
  state.timeMs += ms;
  touch(phase, { at });
  expect(pressed).toEqual(expected);
});

test("a seat's pad answers to that seat, whatever the touch's id", () => {
  const { tap, pressed } = sheetWith({ own: { ...AREA, seat: 0 }, bots: { ...AREA, seat: 1 } });
  tap({ id: -5, source: 'tracker' });
  tap({ id: 5, source: 'bot', seat: 1 });
  tap({ id: 6, source: 'player', seat: 2 });
  expect(pressed).toEqual(['own', 'bots']);
});

test('a turned pad is pressed where it is seen, and a near miss gives way to a hit', () => {
  const { tap, pressed } = sheetWith({
    turned: { ...AREA, angle: QUARTER_TURN, margin: 15 },
    beside: { at: [140, 100], size: [20, 20] },
  });
  for (const at of [
    [100, 145],
    [55, 100],
    [70, 100],
    [132, 100],
  ])
    tap({ at });
  expect(pressed).toEqual(['turned', 'turned', 'beside']);
});

test('a double tap presses its own pad twice, but not the pad that has replaced it', () => {
  const sheet = sheetWith({ first: AREA });
  const tapAfter = (ms, id) => {
    sheet.state.timeMs += ms;
    sheet.tap({ id });
  };
  tapAfter(0, 1);
  tapAfter(200, 2);
  sheet.specs = { second: AREA };
  tapAfter(200, 3);
  tapAfter(300, 4);
  expect(sheet.pressed).toEqual(['first', 'first']);
  tapAfter(600, 5);
  expect(sheet.pressed).toEqual(['first', 'first', 'second']);
  expect(sheet.state.padTouches).toHaveLength(1);
});
