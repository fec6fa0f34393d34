// The room's light and the camera's sensor: what turns a canvas of light levels into grey pixels.
import { FULL_TURN } from '../../../../shared/geometry.ts';
import { below, between, createRandom, gaussian } from '../../../../shared/random.ts';
import { STEPS } from './paint.ts';

/** Gains are whole numbers with this many bits after the point. */
const GAIN_BITS = 8;
const GREY_BITS = GAIN_BITS + Math.log2(STEPS);
const NOISE_SAMPLES = 1 << 16;
/** Lamps flicker at twice the frequency of the mains, which is never exactly 50 Hz. */
const FLICKER_HZ = 100.3;
/** A rolling shutter reads the rows over this time. */
const READOUT_MS = 15;
const DAYLIGHT_PERIOD_MS = 12_000;

const normals = (() => {
  const random = createRandom(1);
  return Float32Array.from({ length: NOISE_SAMPLES }, () => gaussian(random));
})();

/** Each pixel's share of the brightest light: it falls off from a place beside the middle, and ripples a little. */
export function shadingOf(random, [width, height], uneven) {
  const along = (count) => {
    const [peak, phase] = [between(random, 0.35, 0.65), between(random, 0, FULL_TURN)];
    return Float32Array.from({ length: count }, (_, i) => {
      const out = (i / count - peak) / Math.max(peak, 1 - peak);
      return (1 - uneven) ** (0.5 * out * out) * (1 - 0.05 * uneven * (1 + Math.sin(phase + (11 * i) / count)));
    });
  };
  const [columns, rows] = [along(width), along(height)];
  const shading = new Float32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) shading[y * width + x] = columns[x] * rows[y];
  return shading;
}

function readRow(data, levels, start, patch, daylight, gain, noise, noiseStart) {
  for (let x = 0; x < patch.length; x++) {
    const level = levels[start + x] + (Math.imul(patch[x], daylight) >> GAIN_BITS);
    data[start + x] = (Math.imul(level, gain) + noise[noiseStart + x]) >> GREY_BITS;
  }
}

/** Gives a function that reads a canvas's levels out at a time. */
export function createSensor(random, { sizePx: [width, height], noise: sigma, flicker, bands, daylight, jumps }) {
  const noise = new Int32Array(NOISE_SAMPLES).map((_, index) => (normals[index] * sigma + 0.5) * 2 ** GREY_BITS);
  const patch = new Int32Array(width);
  const phase = between(random, 0, FULL_TURN);
  const bell = (share, middle) => Math.exp(-(((share - middle) / 0.3) ** 2));
  const mains = (t) => Math.sin((FULL_TURN * FLICKER_HZ * t) / 1000);
  return (levels, t) => {
    const data = new Uint8ClampedArray(width * height);
    const turn = (FULL_TURN * t) / DAYLIGHT_PERIOD_MS;
    const sun = (daylight * STEPS * (1 - Math.cos(turn))) / 2;
    const [sunX, sunY] = [0.5 + 0.35 * Math.cos(phase + turn / 2), 0.5 + 0.3 * Math.sin(phase + turn / 3)];
    if (daylight) for (let x = 0; x < width; x++) patch[x] = bell(x / width, sunX) * 2 ** GAIN_BITS;
    const exposure = (jumps.findLast(([fromMs]) => t >= fromMs)?.[1] ?? 1) * (1 + flicker * mains(t));
    for (let y = 0; y < height; y++) {
      const gain = Math.round(exposure * (1 + bands * mains(t + (READOUT_MS * y) / height)) * 2 ** GAIN_BITS);
      const rowSun = daylight ? Math.round(sun * bell(y / height, sunY)) : 0;
      readRow(data, levels, y * width, patch, rowSun, gain, noise, below(random, NOISE_SAMPLES - width));
    }
    return { width, height, data: new Uint8Array(data.buffer) };
  };
}
