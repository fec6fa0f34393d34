import { add, distance, mix } from '../../shared/geometry.ts';
import { between, chance, createRandom, gaussian, pick } from '../../shared/random.ts';
import { cellCentres, SHAPES } from '../../shared/shapes.ts';
import { cubeAt } from './tracking.ts';

const ease = (x) => x ** 3 * (10 - 15 * x + 6 * x * x);

/** One player's token: put down, flung about in their half of the table at up to 2 m/s, and lifted. */
function planToken(random, id, left) {
  const place = () => [left + between(random, 110, 390), between(random, 110, 640)];
  let pose = { at: place(), angle: between(random, 0, 7) };
  let tMs = 500;
  const first = pose;
  const strokes = Array.from({ length: 5 }, () => {
    const [from, to] = [pose, { at: place(), angle: pose.angle + between(random, -2, 2) }];
    const spanMs = Math.max(250, (1.875 * distance(from.at, to.at)) / between(random, 0.7, 2));
    const stroke = { from, to, startMs: tMs, spanMs };
    pose = to;
    tMs += spanMs + between(random, 50, 300);
    return stroke;
  });
  const poseAt = (t) => {
    const stroke = strokes.findLast(({ startMs }) => startMs <= t);
    if (!stroke) return first;
    const share = ease(Math.min(1, (t - stroke.startMs) / stroke.spanMs));
    const { from, to } = stroke;
    return { at: mix(from.at, to.at, share), angle: from.angle + (to.angle - from.angle) * share };
  };
  return { id, shape: pick(random, SHAPES), endMs: tMs + 200, poseAt, blobs: [null, null, null, null] };
}

/**
 * Two players' tokens through a tracker with reacTIVision's faults: it loses each cube with the chance `loss` in each
 * frame, repeats it at its old place for up to two frames, gives it a new id, and sees stray reflections.
 */
export function simulateTokens(seed, { hz, loss }) {
  const random = createRandom(seed);
  const plans = [planToken(random, 0, 0), planToken(random, 1, 500)];
  const frames = [];
  let lastId = 0;
  let stale = [];
  for (let frame = 1; (frame * 1000) / hz < Math.max(...plans.map(({ endMs }) => endMs)) + 700; frame++) {
    const t = (frame * 1000) / hz;
    const sightings = [];
    const tokens = plans
      .filter(({ endMs }) => t < endMs)
      .map(({ id, shape, poseAt, blobs }) => {
        const cubes = cellCentres(shape, poseAt(t), 50);
        for (const [i, at] of cubes.entries()) {
          const old = blobs[i];
          const seen = t < 300 || !chance(random, loss);
          if (old && !seen) stale.push({ blob: old, until: frame + pick(random, [0, 1]) });
          const noisy = add(at, [0.4 * gaussian(random), 0.4 * gaussian(random)]);
          blobs[i] = seen ? cubeAt(noisy, old?.id ?? ++lastId) : null;
        }
        sightings.push(...blobs.filter(Boolean));
        return { id, shape, cubes, reported: blobs.filter(Boolean).length };
      });
    stale = stale.filter(({ until }) => until >= frame);
    if (chance(random, 0.1)) sightings.push(cubeAt([between(random, 0, 1000), between(random, 0, 750)], ++lastId));
    frames.push({ t, light: 'both', tokens, sightings: [...sightings, ...stale.map(({ blob }) => blob)] });
  }
  return frames;
}
