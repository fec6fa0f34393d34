import { describe, expect, test } from 'vitest';
import { cubePrints, print, sceneOf } from '../../support/simulator/prints.ts';
import { play } from '../../support/simulator/sender.ts';
import { createRig, cubesOf, cursorAt, FRAME_MS } from '../../support/tracking.ts';

/** The cubes of each token in a picture, where a token's cubes share a letter. */
const tokensIn = (...rows) =>
  [...new Set(rows.join('').replaceAll('.', ''))].map((letter) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((cell, x) =>
        cell === letter ? [{ ...print(`${x} ${y}`, [250 + 50 * x, 300 + 50 * y], [30, 30]), isSquare: true }] : [],
      ),
    ),
  );
const shapesAt = ({ lines }, tMs) =>
  lines
    .findLast(({ t }) => t < tMs)
    .tokens.map(({ shape }) => shape)
    .sort()
    .join('');

describe('tokens that lie flush', () => {
  const tokens = tokensIn('IIIITTT', 'OOL..T.', 'OOL....', '..LL...');
  const laid = tokens.map((cubes, i) => [400 * i, 2000, cubes]);

  test.each([
    [300, 400],
    [500, 0],
    [500, 1500],
    [20_000, 400],
  ])('all return after %i ms under a cover that is drawn off in %i ms', (hiddenMs, drawMs) => {
    const backMs = 2000 + hiddenMs;
    const uncovered = (t) => tokens.flat().filter(({ at }) => ((at[0] - 250) / 300) * drawMs <= t);
    const scene = sceneOf(...laid, [backMs, backMs + 2000, uncovered]);
    for (const sender of [{ hz: 30 }, { habit: 'changes only', noiseMm: 0 }]) {
      const rig = play(scene, sender);
      expect([shapesAt(rig, 1900), shapesAt(rig, backMs + 1900)]).toEqual(['ILOT', 'ILOT']);
    }
  });

  test('are not recalled into other tokens that are put in their place', () => {
    const others = tokensIn('aaaa', 'bbbb').flat();
    expect(shapesAt(play(sceneOf([0, 500, tokens[0]], [1500, 2500, others])), 2400)).toBe('');
  });
});

describe.each(['changes only', 'events'])('a sender of %s', (habit) => {
  const sender = { habit, noiseMm: 0 };
  /** Moves for half a second, rests until `restMs`, and moves on. */
  const xAt = (t, restMs) => 300 + (Math.min(t, 500) + Math.max(0, t - restMs)) / 8;

  test('keeps a token that rests for a minute', () => {
    const scene = sceneOf([0, 60_500, (t) => cubePrints('token', 'L', [xAt(t, 60_000), 400])]);
    expect(play(scene, sender).story()).toEqual(['token down', 'token up']);
  });

  test('keeps a drag that pauses for ten seconds', () => {
    const scene = sceneOf([0, 10_500, (t) => [print('finger', [xAt(t, 10_000), 400])]]);
    expect(play(scene, sender).story()).toEqual(['touch down', 'touch up']);
  });

  test('may lose a resting token and finger for a moment', () => {
    const prints = [...cubePrints('token', 'L', [300, 400]), print('finger', [700, 400])];
    const rig = play(sceneOf([0, 2000, prints], [2030, 4000, prints]), sender);
    expect(rig.story().sort()).toEqual(['token down', 'token up', 'touch down', 'touch up']);
  });
});

test('what a steady sender leaves behind is cancelled after three seconds', () => {
  const { show, pipeline, changes } = createRig();
  show([...cubesOf('T', [300, 300]), cursorAt([700, 300], 9)], 60);
  pipeline.advance(Infinity);
  const ends = changes.filter(({ phase }) => phase === 'cancel');
  expect(ends.map(({ t }) => t)).toEqual(Array(2).fill(60 * FRAME_MS + 3000));
});
