// A seeded camera under a table. It renders things into grey pictures, with the truth that the scorer reads.
// A thing is one of `scenes.ts`, or a plain `{ kind, at, angle?, fromMs?, toMs? }`. The kinds are `token` (with a
// `shape`), `finger`, `palm`, `hover` (a spread hand in the air) and `marker` (with a `symbol`).
import { add, distance, rotate, scale, sub } from '../../../shared/geometry.ts';
import { between, chance, createRandom } from '../../../shared/random.ts';
import { cellCentres } from '../../../shared/shapes.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { isDown, OPTICS, shapesAt } from './film/optics.ts';
import { paint, STEPS } from './film/paint.ts';
import { createSensor, shadingOf } from './film/sensor.ts';

/** By name: where a place on the table appears in the picture, both in shares of the width and height. */
export const VIEWS = {
  straight: (at) => at,
  mirrored: ([x, y]) => [1 - x, y],
  /** Turned, tilted and set back, through a lens that bulges. */
  crooked(at) {
    const [x, y] = rotate(sub(at, [0.5, 0.5]), 0.05);
    return add([0.51, 0.49], scale([x, y], (0.88 * (1 - 0.1 * (x * x + y * y))) / (1 + 0.08 * x + 0.05 * y)));
  },
};

const CAMERA = {
  seed: 1,
  /** The profile's `tableMm`, `pitchMm` and `cubeMm`. */
  table: {},
  sizePx: [640, 480],
  hz: 60,
  /** One of `OPTICS`. */
  optics: 'ftir',
  /** One of `VIEWS`, or a function like them. */
  view: 'straight',
  /** The film starts this long before the things' time 0. A thing whose `fromMs` is `-Infinity` is in its first frame. */
  leadMs: 500,
  /** The film's length. Without it, the film ends soon after the last thing that is lifted. */
  forMs: undefined,
  exposureMs: 4,
  /** Half the width of a sharp edge in the picture. */
  lensBlurPx: 1.5,
  /** The share of the light that the darkest corner lacks. */
  uneven: 0.3,
  /** The count of lamps that the surface reflects. */
  lamps: 0,
  /** The sensor's noise, as a standard deviation in grey levels. */
  noise: 2,
  /** Mains flicker as a share of the light: of the whole picture, and in rolling bands. */
  flicker: 0,
  bands: 0,
  /** The grey levels that a drifting patch of daylight adds after six seconds, when it is brightest. */
  daylight: 0,
  /** Exposure jumps, as `[tMs, gain]` on the film's clock. */
  jumps: [],
  /** The chance that the camera drops a frame. */
  drops: 0,
  /** A dropped frame leaves a gap in the times, as it does live. In a file, frame n is at n / hz. */
  hasGaps: false,
};
const AFTERMATH_MS = 700;
const LAMP = { sizeMm: [60, 60], cornerMm: 30, blurMm: [4, 4], grey: 150, isReflection: true };

const timed = ({ at, angle = 0, ...thing }) => ({ fromMs: 0, toMs: Infinity, poseAt: () => ({ at, angle }), ...thing });

function lampsOf(random, count, { tableMm }) {
  return Array.from({ length: count }, () => {
    const at = tableMm.map((mm) => between(random, 0.15, 0.85) * mm);
    return { ...LAMP, at, poseAt: () => ({ at, angle: 0 }) };
  });
}

/** `reported` counts the points that a camera could see: not hidden, not in a lamp, and not part of the first picture. */
function truthAt(things, t, { table, levels, lamps, leadMs }) {
  const all = (kind, grey, describe) =>
    things.flatMap((thing, id) => {
      if (thing.kind !== kind || !isDown(thing, t)) return [];
      const pose = thing.poseAt(t);
      const points = thing.shape ? cellCentres(thing.shape, pose, table.pitchMm) : [pose.at];
      const isGround = isDown(thing, -leadMs) && distance(pose.at, thing.poseAt(-leadMs).at) < 4 * table.pitchMm;
      const isSeen = (at, i) =>
        !thing.hidden?.(t, i) && lamps.every((lamp) => distance(lamp.at, at) > LAMP.cornerMm + table.cubeMm / 2);
      const reported = grey === undefined || isGround ? 0 : points.filter(isSeen).length;
      return [{ id, ...describe(thing, pose, points), reported }];
    });
  return {
    tokens: all('token', levels.cube, ({ shape }, _, cubes) => ({ shape, cubes })),
    touches: all('finger', levels.tip, (_, { at }) => ({ at })),
    markers: all('marker', levels.ink, ({ symbol }, pose) => ({ symbol, ...pose })),
  };
}

/** `frames()` renders `{ picture, tMs, truth }` one by one, and gives the same film each time. */
export function createFilm(plainThings, settings = {}) {
  const camera = { ...CAMERA, ...settings };
  const { sizePx, hz, leadMs, exposureMs, lensBlurPx } = camera;
  const [width, height] = sizePx;
  const table = { ...DEFAULT_PROFILE, ...camera.table };
  const things = plainThings.map(timed);
  const forMs =
    camera.forMs ?? leadMs + Math.max(0, ...things.map(({ toMs }) => toMs).filter(Number.isFinite)) + AFTERMATH_MS;
  const view = VIEWS[camera.view] ?? camera.view;
  const optics = OPTICS[camera.optics];
  function toPx([x, y]) {
    const seen = view([x / table.tableMm[0], y / table.tableMm[1]]);
    return [seen[0] * width, seen[1] * height];
  }

  function* frames() {
    const random = createRandom(camera.seed);
    const shading = shadingOf(random, sizePx, camera.uneven);
    const lamps = lampsOf(random, camera.lamps, table);
    const read = createSensor(random, camera);
    const lights = Object.entries(optics).map(([light, levels]) => {
      const ground = new Int16Array(shading.map((share) => share * levels.ground * STEPS));
      return { light, levels, ground };
    });
    const buffers = { levels: new Int16Array(width * height), cover: new Float32Array(width * height) };
    const canvas = { width, height, shading, toPx, exposureMs, lensBlurPx, ...buffers };
    for (let slot = 0, count = 0; (slot * 1000) / hz < forMs; slot++) {
      if (slot > 0 && chance(random, camera.drops)) continue;
      const { light, levels, ground } = lights[slot % lights.length];
      const filmMs = (slot * 1000) / hz;
      const t = filmMs - leadMs;
      canvas.levels.set(ground);
      for (const shape of [...shapesAt(things, t, table, levels), ...lamps]) paint(canvas, shape, t);
      const tMs = camera.hasGaps ? filmMs : (count++ * 1000) / hz;
      const truth = { t: tMs, light, ...truthAt(things, t, { table, levels, lamps, leadMs }) };
      yield { picture: read(canvas.levels, filmMs), tMs, truth };
    }
  }
  return { width, height, hz, table, view, toPx, frames };
}

/** A film as the pieces of a Y4M stream. `colour` is `420jpeg`, which Chromium's fake camera needs, or `mono`. */
export function* y4mChunks({ width, height, hz, frames }, colour = '420jpeg') {
  const chroma = Buffer.alloc(colour === 'mono' ? 0 : 2 * Math.ceil(width / 2) * Math.ceil(height / 2), 128);
  yield Buffer.from(`YUV4MPEG2 W${width} H${height} F${hz}:1 Ip A1:1 C${colour}\n`);
  for (const { picture } of frames()) yield Buffer.concat([Buffer.from('FRAME\n'), picture.data, chroma]);
}

export const truthOf = (film) => Array.from(film.frames(), ({ truth }) => truth);
