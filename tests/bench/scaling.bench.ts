import { mean, printFigures } from './support/figures.ts';
import { createTracking, gridScene, scatteredScene } from './support/scenes.ts';

const FRAMES = 90;
const ROUNDS = 5;

function round(scene) {
  const { step, count, report } = createTracking(scene);
  const frameMs = mean(scene.frames.map((_, frame) => step(frame)));
  if (report().overloaded || report().damagedDatagrams > 0)
    throw new Error('The tracking shed input, so its time says nothing');
  return { frameMs, tokens: count('token') };
}

function compare(name, makeScene) {
  const scenes = [makeScene(1, FRAMES), makeScene(10, FRAMES)];
  // The two sizes take turns, so that a busy machine slows both alike. The first round warms up the compiler.
  const rounds = Array.from({ length: 1 + ROUNDS }, () => scenes.map(round)).slice(1);
  const [smallMs, largeMs] = scenes.map((_, size) => mean(rounds.map((pair) => pair[size].frameMs)));
  const [small, large] = rounds[0];
  return [
    { name: `${name}, 76 blobs (${small.tokens} tokens held)`, value: smallMs, unit: 'ms' },
    { name: `${name}, 760 blobs (${large.tokens} tokens held)`, value: largeMs, unit: 'ms' },
    { name: `${name}, ratio`, value: largeMs / smallMs, unit: 'times', atMost: 15 },
  ];
}

printFigures('Ten times the contacts: mean time for a frame', [
  ...compare('scattered', scatteredScene),
  ...compare('on a grid', gridScene),
]);
