import { describe, expect, test } from 'vitest';
import { createCamera, FRAME_MS, nextFrame, showCamera } from '../../../electron/cli/games/camera.ts';
import { act } from '../../../shared/games/sticks-and-stones/actions.ts';
import { isStanding, STATURE } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { groundOf, surfaceBelow } from '../../../shared/games/sticks-and-stones/land.ts';
import { LANDSCAPES } from '../../../shared/games/sticks-and-stones/landscapes.ts';
import { game } from '../../../shared/games/sticks-and-stones/rules.ts';
import { feed, startSession, step } from '../../../shared/match/session.ts';
import { createPipeline } from '../../../shared/tracking/pipeline.ts';
import { DEFAULT_PROFILE, tableOf } from '../../../shared/tracking/profile.ts';
import { AWKWARD, box, FLOOR, fight, ring, setupOf, sitDown } from './table.ts';

const bytesOf = (state) => JSON.stringify(state).length;

describe('a turn', () => {
  test('lasts 30 s, and then its unused stones vanish', () => {
    const { state, draw, wait } = fight();
    draw(15);
    wait(29_900);
    expect([state.phase, state.stones.length]).toEqual(['turn', 1]);
    wait(1000);
    expect([state.phase, state.turn.seat, state.stones.length]).toEqual(['turn', 1, 0]);
  });

  test('is closed to other seats, by action or by key', () => {
    const { session, state, draw, wait } = fight();
    const { id } = draw(15);
    wait(2000);
    const before = structuredClone({ ...state, touchedMs: state.timeMs });
    for (const action of [
      { type: 'walk', x: 500 },
      { type: 'jump' },
      { type: 'done' },
      { type: 'stone', scribble: ring([880, 470], 15) },
      { type: 'ramp', from: [300, 300], to: [400, 300] },
      { type: 'throw', stone: id, pull: [50, 50] },
    ])
      act(state, 1, action);
    for (const key of ['left', 'jump', 'done']) feed(session, { phase: 'key', seat: 1, key });
    expect(state).toEqual(before);
    feed(session, { phase: 'key', seat: 0, key: 'done' });
    expect(state.phase).toBe('settling');
  });

  test('of a bot is closed to fingers', () => {
    const { state, press, draw } = fight([FLOOR], { seats: ['expert', 'person'] });
    press('done');
    expect([draw(15), state.phase]).toEqual([undefined, 'turn']);
  });

  test.each([2, 3, 4])('goes round %i seats, past whoever is out', (count) => {
    const { state, pass } = fight([FLOOR], { seats: Array(count).fill('person') });
    expect(state.avatars.slice(0, 2).map(({ at }) => Math.sign(at[0] - 500))).toEqual([-1, 1]);
    if (count === 4) state.avatars[1].health = 0;
    const order = Array.from({ length: 3 }, () => {
      pass();
      return state.turn.seat;
    });
    expect(order).toEqual({ 2: [1, 0, 1], 3: [1, 2, 0], 4: [2, 3, 0] }[count]);
  });
});

describe('a match', () => {
  test('is won with two rounds, each in the world as it was built', () => {
    const { state, wait, press, drag } = fight();
    const { land } = state;
    for (const [round, loser] of [0, 1, 0].entries()) {
      expect([state.outcome, state.land, state.avatars.map(({ health }) => health)]).toEqual([null, land, [100, 100]]);
      press('ramp');
      drag([400, 300], [500, 300]);
      state.avatars[loser].health = 0;
      wait(10_000, () => state.round > round);
    }
    expect(state.outcome).toEqual({ winner: 1 });
  });

  test.each(Object.keys({ ...AWKWARD, ...LANDSCAPES }))('starts on open ground in %s', (name) => {
    for (const count of [3, 4]) {
      const { state } = fight({ ...AWKWARD, ...LANDSCAPES }[name], { seats: Array(count).fill('person') });
      for (const avatar of state.avatars) {
        expect(isStanding(groundOf(state), avatar)).toBe(true);
        expect(surfaceBelow(groundOf(state), avatar.at[0])).toBe(avatar.at[1]);
        expect(avatar.at[1]).toBeGreaterThan(3 * STATURE);
      }
    }
  });

  test.each(Object.keys(AWKWARD))('between bots gets through a round in %s', (name) => {
    const session = startSession(game, setupOf({ seats: ['expert', 'novice'], data: AWKWARD[name] }));
    while (session.state.round === 0 && session.state.timeMs < 900_000) step(session);
    expect(session.state.round).toBe(1);
  });

  test('ends though nobody plays', () => {
    const { state, wait } = fight();
    wait(40 * 60_000);
    expect(state.outcome).not.toBeNull();
  });

  test.each(['specks', 'a tangle', 'a comb'])(
    'stays under 256 KiB in %s, flooded and with ten fingers down',
    (name) => {
      const { state, press, drag, hold, pass } = sitDown(AWKWARD[name]);
      press('rock');
      for (let rock = 0; rock < 20; rock++) drag(...ring([50 * rock, 60], 30));
      press('spring');
      for (let spring = 0; spring < 8; spring++) drag([50 + 125 * ((spring * 3) % 8), 10]);
      press('fight');
      state.flood = 6000;
      pass();
      for (let finger = 0; finger < 20; finger++) hold(...ring([500, 300], 333.3, 298).reverse());
      expect(bytesOf({ ...state, events: [] })).toBeLessThan(256 * 1024);
    },
  );

  test('is the same for the same seed and inputs', () => {
    const setup = setupOf({ seats: ['regular', 'expert', 'novice', 'regular'], seed: 7 });
    const session = startSession(game, setup, new Map(), true);
    while (session.state.timeMs < 120_000 && !session.state.outcome) step(session);
    const again = game.start(setup);
    for (let tick = 0; tick < session.ticks; tick++) {
      while (session.log[0]?.[0] === tick) game.apply(again, session.log.shift()[1]);
      game.tick(again);
    }
    expect(again).toEqual(session.state);
  });

  test('goes on from a JSON copy made in mid-flight', () => {
    const { state, launch, wait } = fight();
    launch(ring([0, 0], 20), [600, 480], [600, -30]);
    wait(100);
    const copy = JSON.parse(JSON.stringify(state));
    for (const one of [state, copy]) for (let tick = 0; tick < 120; tick++) game.tick(one);
    expect(copy.avatars[1].health).toBeLessThan(100);
    expect(copy.avatars[1].health).toBe(state.avatars[1].health);
    expect(copy.avatars[1].at[0]).toBeCloseTo(state.avatars[1].at[0], 0);
  });
});

describe('a bot', () => {
  test('waits for as long as a person builds', () => {
    const { state, wait } = sitDown([FLOOR], { seats: ['expert', 'person'] });
    wait(600_000);
    expect(state.phase).toBe('building');
  });

  test.each(['steady', 'alternating'])('wins a round through the tracker, under %s lights', (lights) => {
    const profile = { ...DEFAULT_PROFILE, lights };
    const session = startSession(game, setupOf({ table: tableOf(profile) }));
    const { state } = session;
    const bots = ['expert', 'novice'].map((skill, seat) => game.createBot(state.setup, seat, skill));
    const camera = createCamera(profile);
    const pipeline = createPipeline(profile, (_tMs, changes) => {
      for (const change of changes) feed(session, change);
    });
    while (state.phase !== 'cheering' && state.timeMs < 300_000) {
      // A simulation looks only now and then.
      if (session.ticks % 3 === 0) for (const input of bots.flatMap((bot) => bot.act(state))) showCamera(camera, input);
      pipeline.receive(nextFrame(camera), { port: 3333, peer: '127.0.0.1' }, camera.fseq * FRAME_MS);
      step(session);
    }
    expect(state.avatars.map(({ roundsWon }) => roundsWon)).toEqual([1, 0]);
    expect(state.turns).toBeLessThan(10);
  });

  test('walks out from under a roof to throw', () => {
    const { state, wait } = fight([FLOOR], { seats: ['expert', 'person'] });
    Object.assign(state, {
      land: [FLOOR, box(0, 100, 200, 495), box(200, 100, 210, 495)],
      revision: state.revision + 1,
    });
    wait(30_000, () => state.turn.seat === 1);
    expect(state.avatars[0].at[0]).toBeGreaterThan(210);
    expect(state.avatars[1].health).toBeLessThan(100);
  });

  test('goes for a crate', () => {
    const { state, wait } = fight([FLOOR], { seats: ['expert', 'person'] });
    state.crates = [{ at: [400, 535], gift: 'bomb' }];
    wait(30_000, () => state.turn.seat === 1);
    expect(state.events.some(({ type }) => type === 'gift')).toBe(true);
  });
});
