import { describe, expect, test } from 'vitest';
import { SHAPES } from '../../../shared/shapes.ts';
import {
  cubePrints,
  cutAtLeftEdge,
  drags,
  fingertips,
  PRINTS_MM,
  palm,
  print,
  sceneOf,
  taps,
} from '../../support/simulator/prints.ts';
import { play } from '../../support/simulator/sender.ts';
import { createRig, cursorAt } from '../../support/tracking.ts';

const SIZED_FORMS = ['cursor with a box', 'blob', 'blob without area'];
const RATES = [20, 30, 60, 120];
/** What the wizard of the first release stored for a table with small fingertips and a poor tracker. */
const STORED = { cubeMm: 28, pitchMm: 48, fingerBelowCubes: 0.62, objectAboveCubes: 1.5, touchHoldMs: 300 };

const touchesOf = (rig) => rig.story().filter((step) => step.startsWith('touch'));
const TEN_PRESSES = Array(10).fill(['touch down', 'touch up']).flat();

describe.each(SIZED_FORMS)('thumbs that arrive as a %s', (form) => {
  test.each(PRINTS_MM)('ten taps of %i × %i mm are ten presses', (...sizeMm) => {
    for (const profile of [{}, STORED]) {
      expect(play(sceneOf(...taps({ sizeMm })), { form, waverMm: 1.2 }, profile).story()).toEqual(TEN_PRESSES);
    }
  });

  test.each([...PRINTS_MM, [26, 26], [27, 34]])('ten wavering drags of %i × %i mm are ten drags', (...sizeMm) => {
    expect(play(sceneOf(...drags(sizeMm)), { form, hz: 30, waverMm: 1.2 }).story()).toEqual(TEN_PRESSES);
  });

  test.each([0, 100, 300])('one that lands %i ms after a token has left that place is a touch', (afterMs) => {
    const cubes = cubePrints('token', 'T', [500, 400]);
    const thumb = print('thumb', cubes[1].at, [22, 28]);
    const { changes, story } = play(sceneOf([0, 600, cubes], [600 + afterMs, 2000, [thumb]]), { form });
    expect(story()).toEqual(['token down', 'touch down', 'token up', 'touch up']);
    expect(changes.find(({ phase }) => phase === 'up').t).toBeLessThan(600 + 450);
  });
});

test('cubes that look as small as thumbs make a token, which one of them holds under a new id', () => {
  const cubes = cubePrints('token', 'S', [500, 400]).map((cube) => ({ ...cube, sizeMm: [23, 23] }));
  const scene = sceneOf([0, 500, cubes], [550, 1500, [{ ...cubes[0], name: 'again' }]], [1500, 2000, cubes]);
  expect(play(scene).story()).toEqual(['token down', 'token up']);
});

test('a token turned by 45° is held by a sender that gives only upright boxes', () => {
  const cubes = cubePrints('token', 'L', [500, 400], Math.PI / 4).map((cube) => ({ ...cube, sizeMm: [43, 43] }));
  expect(play(sceneOf([0, 500, cubes]), { form: 'cursor with a box' }).story()).toEqual(['token down', 'token up']);
});

describe('quick taps', () => {
  test.each(RATES)('five a second at %i Hz are all presses, whatever the sender’s habit and the profile', (hz) => {
    const scene = sceneOf(...taps({ downMs: 90, everyMs: 200 }));
    for (const habit of ['always', 'silent when empty', 'changes only', 'events']) {
      const noiseMm = habit === 'events' ? 0 : 0.3;
      for (const profile of [{}, STORED])
        expect(play(scene, { hz, habit, noiseMm }, profile).story()).toEqual(TEN_PRESSES);
    }
    expect(play(scene, { hz, batchMs: 50 }).story()).toEqual(TEN_PRESSES);
  });

  test.each([20, 25, 30, 40, 60])('those of 80 ms arrive at %i Hz, in any phase and if quite still', (hz) => {
    const scene = sceneOf(...taps({ downMs: 80, everyMs: 613 }));
    for (const noiseMm of [0, 0.3]) expect(play(scene, { hz, noiseMm }).story()).toEqual(TEN_PRESSES);
  });

  test('they arrive under alternating lights', () => {
    const rig = createRig({ lights: 'alternating' });
    for (let frame = 0; frame < 132; frame++) {
      rig.show(frame < 120 && frame % 12 < 6 && frame % 2 === 0 ? [cursorAt([400, 300], frame)] : []);
    }
    expect(rig.story()).toEqual(TEN_PRESSES);
  });
});

describe('the wait for a lost finger', () => {
  const finger = (name) => [print(name, [400, 300])];
  /** A press with a gap of 80 ms, which is two taps only if the sender is known to lose nothing. */
  const broken = (fromMs) => [
    [fromMs, fromMs + 150, finger('first')],
    [fromMs + 220, fromMs + 370, finger('second')],
  ];
  const drag = (fromMs, toMs, isSeen) => [fromMs, toMs, (t) => (isSeen(t) ? [print(0, [100 + t / 100, 600])] : [])];
  const [sound, patchy] = [() => true, (t) => t % 200 > 40];

  test('is short on a sender that loses nothing, and long on one that does', () => {
    expect(play(sceneOf(drag(0, 2000, sound), ...broken(2500))).count('touch up')).toBe(1 + 2);
    expect(play(sceneOf(drag(0, 2000, patchy), ...broken(2500))).count('touch up')).toBe(1 + 1);
  });

  test('shortens again when the losses stop', () => {
    const scene = sceneOf(drag(0, 2000, patchy), drag(2500, 45_000, sound), ...broken(45_500));
    expect(play(scene).count('touch up')).toBe(2 + 2);
  });

  test.each([
    [20, 0.1],
    [30, 0.2],
    [60, 0.3],
    [120, 0.5],
  ])('keeps drags whole at %i Hz with a loss of %f', (hz, loss) => {
    expect(play(sceneOf(...drags()), { hz, loss }).story()).toEqual(TEN_PRESSES);
  });

  test('is at least the profile’s for a drag', () => {
    const scene = sceneOf(drag(0, 4000, (t) => t < 3000 || t > 3250));
    expect(play(scene).count('touch up')).toBe(2);
    expect(play(scene, {}, { touchHoldMs: 300 }).count('touch up')).toBe(1);
  });
});

test.each([30, 60, 120])('a reflection of single frames at %i Hz presses once at most, however they arrive', (hz) => {
  const flickers = Array.from({ length: 20 }, (_, i) => [517 * i, 517 * i + 1000 / hz, [print(i, [300, 300])]]);
  for (const habit of ['always', 'silent when empty']) {
    for (const batchMs of [0, 50, 100]) {
      const { count } = play(sceneOf(...flickers), { hz, habit, batchMs });
      expect(count('touch cancel')).toBeGreaterThan(0);
      expect(count('touch up')).toBeLessThanOrEqual(1);
    }
  }
});

test.each([
  ['lacks the finger', () => []],
  ['shows it as large as a cube', (seen) => [{ ...seen, sizeMm: [34, 34] }]],
  ['shows it as large as a palm', (seen) => [{ ...seen, sizeMm: [90, 80] }]],
  ['puts it 100 mm away', (seen) => [{ ...seen, at: [seen.at[0], 400] }]],
  ['puts it across the table', (seen) => [{ ...seen, at: [seen.at[0], 700] }]],
  ['gives it no place', (seen) => [{ ...seen, at: [Number.NaN, Number.NaN] }]],
  ['shows it twice', (seen) => [seen, { ...seen, name: 'twin' }]],
])('one frame that %s does not end a drag', (_, odd) => {
  for (const hz of RATES) {
    const printsAt = (t) => {
      const seen = print('finger', [200 + 0.4 * t, 300], [17, 19]);
      return t >= 400 && t < 400 + 1000 / hz ? odd(seen) : [seen];
    };
    const changes = play(sceneOf([0, 800, printsAt]), { hz }).changes.filter(({ contact }) => contact.kind === 'touch');
    const lifts = changes.filter(({ phase }) => phase === 'up');
    expect(lifts.map(({ contact }) => contact.id)).toEqual([changes[0].contact.id]);
    expect(lifts[0].contact.at[0]).toBeGreaterThan(495);
  }
});

test('two fingers in a row keep their ids when a late frame makes one overshoot onto the other', () => {
  const rig = createRig();
  for (const x of [100, 110, 120, 130, 170, 175, 180, 185])
    rig.show([cursorAt([x, 300], 1), cursorAt([x + 55, 300], 2)]);
  rig.show([], 20);
  expect(rig.story()).toEqual(['touch down', 'touch down', 'touch up', 'touch up']);
});

describe('a hand', () => {
  const at = [500, 400];
  const handOf = (forMs, staggerMs = 0) => [
    [100, forMs, [palm(at)]],
    ...fingertips(at, 1).map((tip, i) => [i * staggerMs, forMs, [tip]]),
  ];

  test.each([
    [400, 0],
    [400, 60],
    [3000, 0],
    [3000, 130],
  ])('that rests for %i ms, its fingers landing %i ms apart, presses nothing', (forMs, staggerMs) => {
    for (const hz of RATES) {
      const { count } = play(sceneOf(...handOf(forMs, staggerMs)), { hz });
      expect([count('touch down'), count('touch cancel')]).toEqual([5, 5]);
    }
  });

  test('that rests holds nothing down, and blocks no tap beside it', () => {
    const later = taps({ at: [440, 330] }).map(([fromMs, toMs, prints]) => [fromMs + 1000, toMs + 1000, prints]);
    expect(touchesOf(play(sceneOf(...handOf(8000), ...later)))).toEqual([
      ...Array(5).fill('touch down'),
      ...Array(5).fill('touch cancel'),
      ...TEN_PRESSES,
    ]);
  });

  test('may tap with one or two fingers beside its palm', () => {
    const spans = [[0, 6000, [palm(at)]], ...taps({ at: [495, 270] })];
    expect(touchesOf(play(sceneOf(...spans)))).toEqual(TEN_PRESSES);
    const second = taps({ at: [530, 280] }).map(([fromMs, toMs, [tip]]) => [
      fromMs,
      toMs,
      [{ ...tip, name: 'second' }],
    ]);
    expect(play(sceneOf(...spans, ...second)).count('touch up')).toBe(20);
  });
});

describe.each(['cursor', 'blob', 'blob without area'])('at the edge, seen as a %s', (form) => {
  test.each([
    ['put down', () => 0],
    ['slid out', (t) => Math.max(0, 200 - t / 4)],
    ['slid in', (t) => Math.min(0, t / 8 - 110)],
  ])('a token that is %s half over it presses nothing', (_, xAt) => {
    for (const shape of SHAPES) {
      for (const angle of [0, 0.8, Math.PI / 2, Math.PI]) {
        const printsAt = (t) => cutAtLeftEdge(cubePrints('token', shape, [xAt(t), 400], angle));
        // One point without a size cannot be told from a finger.
        if (form === 'cursor' && printsAt(1200).length < 2) continue;
        expect(play(sceneOf([0, 1200, printsAt]), { form, hz: 30 }).story()).not.toContain('touch up');
      }
    }
  });

  test('a finger still presses', () => {
    expect(play(sceneOf(...taps({ at: [10, 300] })), { form }).story()).toEqual(TEN_PRESSES);
  });
});

test('under alternating lights, two cubes of a token over the edge press nothing', () => {
  const rig = createRig({ lights: 'alternating' });
  for (let frame = 0; frame < 60; frame++) {
    rig.show(frame < 40 && frame % 2 === 0 ? [cursorAt([25, 300], 1), cursorAt([75, 300], 2)] : []);
  }
  expect(rig.story()).toEqual(['touch down', 'touch down', 'touch cancel', 'touch cancel']);
});
