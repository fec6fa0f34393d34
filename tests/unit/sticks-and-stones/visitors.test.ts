import { describe, expect, test } from 'vitest';
import { BUILD_PADS, TURN_PADS } from '../../../shared/games/sticks-and-stones/layout.ts';
import { game } from '../../../shared/games/sticks-and-stones/rules.ts';
import { add } from '../../../shared/geometry.ts';
import { feed } from '../../../shared/match/session.ts';
import { FLOOR, fight, refusalsIn, sitDown } from './table.ts';

describe('a double tap', () => {
  test.each([100, 500, 900])('on Fight! or End turn skips no turn, %i ms apart', (ms) => {
    const { state, drag, wait } = sitDown();
    for (const [seat, pad] of [BUILD_PADS.fight, TURN_PADS.done].entries()) {
      drag(add(pad.at, [-60, 0]));
      wait(ms);
      drag(add(pad.at, [60, 0]));
      wait(3000);
      expect([state.phase, state.turn.seat, state.turn.isRamping]).toEqual(['turn', seat, false]);
    }
  });

  test('of the space bar skips none either', () => {
    const { session, state, wait } = sitDown();
    for (const ms of [200, 3000]) {
      feed(session, { phase: 'key', seat: 0, key: 'done' });
      wait(ms);
    }
    expect([state.phase, state.turn.seat]).toEqual(['turn', 0]);
  });
});

test('an input that does nothing says why', () => {
  const { state, draw, pull, press, drag, wait, pass } = fight([FLOOR], { seats: ['person', 'novice'] });
  draw(15, [300, -95]);
  pull(draw(40), [3, 3]);
  draw(30, [100, -30]);
  draw(15, [-90, -20]);
  press('jump');
  press('jump');
  drag([900, 300]);
  wait(6000);
  state.avatars[0].ramps = 0;
  press('ramp');
  pass();
  drag([500, 300]);
  expect(refusalsIn(state)).toEqual(['far', 'weak', 'spent', 'airborne', 'tired', 'ramps', 'wait']);
});

describe('joining', () => {
  const join = ({ session, state }, which) =>
    feed(session, { phase: 'down', contact: { kind: 'touch', id: 900 + which, at: game.offers(state)[which].at } });

  test.each(['building', 'turn'])('adds a fighter or relieves the bot during %s', (phase) => {
    const table = (phase === 'turn' ? fight : sitDown)([FLOOR], { seats: ['person', 'novice'] });
    const { state } = table;
    for (const which of [0, 1]) join(table, which);
    if (phase === 'building') table.press('fight');
    expect(state.setup.seats).toEqual(['person', 'person', 'person']);
    expect(state.avatars.map(({ at }) => at[0])).toEqual([120, 880, 500]);
    table.pass();
    table.pass();
    expect(state.turn.seat).toBe(2);
  });

  test('gives the bot its seat back after two turns that ran out', () => {
    const table = fight([FLOOR], { seats: ['person', 'novice'] });
    join(table, 1);
    table.wait(110_000);
    expect(table.state.setup.seats[1]).toBe('person');
    table.wait(20_000);
    expect(table.state.setup.seats[1]).toBe('novice');
  });
});

test('the novice throws only once while it is ahead', () => {
  const [level, ahead] = [100, 90].map((health) => {
    const { state, wait, pass } = fight([FLOOR], { seats: ['person', 'novice'] });
    state.avatars[0].health = health;
    pass();
    wait(30_000, () => state.turn.seat === 0);
    return state.figures.throws;
  });
  expect([level, ahead]).toEqual([2, 1]);
});
