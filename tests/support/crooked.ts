// Tables whose camera is mounted any which way.
import { fitAlignment, TARGETS } from '../../calibration/solvers/align.ts';
import { BAR_SPOTS, measuredTable, pitchOfBar } from '../../calibration/solvers/measure.ts';
import { distance, QUARTER_TURN } from '../../shared/geometry.ts';
import { below, between, createRandom, gaussian } from '../../shared/random.ts';
import { cellCentres } from '../../shared/shapes.ts';
import { quantile } from '../../shared/statistics.ts';
import { toPicture } from '../../shared/tracking/alignment.ts';

export const MOUNTINGS = [0, 1, 2, 3, 4, 5, 6, 7];

/**
 * Where the sensor sees a point of the picture, both from 0 to 1: one of the eight flips and turns, a far edge 10%
 * shorter than the near one, and a lens that pulls the corners in by 8%.
 */
export function crookedCamera(mounting, seed = 0, { keystone = 0.1, barrel = 0.08 } = {}) {
  const random = createRandom(seed);
  const [tilt, zoom] = [between(random, -0.03, 0.03), between(random, 0.9, 0.97)];
  const shift = [between(random, -0.015, 0.015), between(random, -0.015, 0.015)];
  const slant = keystone / (1 - keystone / 2);
  return ([u, v]) => {
    const depth = 1 + slant * (v - 0.5);
    let [x, y] = [(u - 0.5) / depth, (v - 0.5) / depth];
    [x, y] = [zoom * (x - tilt * y) + shift[0], zoom * (y + tilt * x) + shift[1]];
    if (mounting & 1) x = -x;
    if (mounting & 2) y = -y;
    if (mounting & 4) [x, y] = [y, x];
    // The sensor is 4:3, and the lens is round.
    const pull = 1 - (barrel * ((4 * x) ** 2 + (3 * y) ** 2)) / 6.25;
    return [0.5 + x * pull, 0.5 + y * pull];
  };
}

/** Where a finger lands when it aims at a point of the picture. `noiseMm` is the root mean square of its miss. */
export const aimed = (random, at, tableMm, noiseMm = 2) =>
  at.map((share, axis) => share + (noiseMm * Math.SQRT1_2 * gaussian(random)) / tableMm[axis]);

const SURFACE = Array.from({ length: 21 * 21 }, (_, index) => [(index % 21) / 20, Math.floor(index / 21) / 20]);

/** Aligns and measures a crooked table of 1000 × 750 mm that was taken for a larger one, with one stray touch. */
export function calibrateCrooked(mounting, seed) {
  const [tableMm, assumedMm] = [
    [1000, 750],
    [1200, 900],
  ];
  const [random, camera] = [createRandom(seed), crookedCamera(mounting, seed)];
  const stray = below(random, TARGETS.length);
  const pairs = TARGETS.map((target, index) => ({
    target,
    seen: camera(aimed(random, index === stray ? TARGETS[(index + 1) % TARGETS.length] : target, tableMm)),
  }));
  const fit = fitAlignment(pairs, assumedMm);
  const inMm = (at, size) => at.map((share, axis) => share * size[axis]);
  const mapped = (at) => toPicture(fit.alignment, camera(at));
  const pitches = BAR_SPOTS.map(({ at, upright }) => {
    const cubes = cellCentres('I', { at: inMm(at, tableMm), angle: upright ? QUARTER_TURN : 0 }, 50);
    return pitchOfBar(cubes.map(([x, y]) => inMm(mapped([x / tableMm[0], y / tableMm[1]]), assumedMm)));
  });
  const errors = SURFACE.map((at) => distance(inMm(mapped(at), tableMm), inMm(at, tableMm)));
  const sizeError = Math.abs(measuredTable(assumedMm, pitches, 50)[0] / tableMm[0] - 1);
  return { camera, fit, stray, errorMm: quantile(errors, 0.95), sizeError };
}
