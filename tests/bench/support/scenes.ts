import { add, rotate } from '../../../shared/geometry.ts';
import { between, chance, createRandom, gaussian, shuffled } from '../../../shared/random.ts';
import { cellCentres, SHAPES } from '../../../shared/shapes.ts';
import { applyChange } from '../../../shared/table.ts';
import { createPipeline } from '../../../shared/tracking/pipeline.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { packFrame } from '../../support/osc.ts';
import { cubeAt, cursorAt, FRAME_MS, ORIGIN } from '../../support/tracking.ts';
import { timeMs } from './figures.ts';

export const TOKENS = 14;
export const FINGERS = 20;
/** More would not fit into 64 kB. */
const MOST_IN_A_DATAGRAM = 500;
const NOISE_MM = 0.4;
const LOSS = 0.02;
/** The room that a token has to itself: an I can turn and circle in it without touching a neighbour. */
const BERTH_MM = 300;
const ORBIT_MM = 45;
const { pitchMm } = DEFAULT_PROFILE;

/** `count` places in rows, `stepMm` apart, and the table that holds them. */
function lattice(count, stepMm) {
  const columns = Math.ceil(Math.sqrt((count * 4) / 3));
  const places = Array.from({ length: count }, (_, i) => [
    ((i % columns) + 1) * stepMm,
    (Math.floor(i / columns) + 1) * stepMm,
  ]);
  return { places, tableMm: [(columns + 1) * stepMm, (Math.ceil(count / columns) + 1) * stepMm] };
}

/**
 * Datagrams at 60 Hz from a tracker with reacTIVision's faults: every position is noisy, and a lost cube is repeated
 * at its old place for a frame and comes back under a new id.
 */
function film(random, tableMm, frameCount, sceneAt) {
  const noisy = (at) => add(at, [NOISE_MM * gaussian(random), NOISE_MM * gaussian(random)]);
  let lastId = 1000;
  let blobs = [];
  const frames = Array.from({ length: frameCount }, (_, frame) => {
    const { cubes, fingers } = sceneAt((frame * FRAME_MS) / 1000);
    const before = blobs;
    blobs = cubes.map((at, i) => (chance(random, LOSS) ? null : cubeAt(noisy(at), before[i]?.id ?? ++lastId)));
    const sightings = [
      ...blobs.map((blob, i) => blob ?? before[i]).filter(Boolean),
      ...fingers.map((at, id) => cursorAt(noisy(at), id)),
    ];
    const parts = [sightings.slice(0, MOST_IN_A_DATAGRAM), sightings.slice(MOST_IN_A_DATAGRAM)].filter(
      (part) => part.length > 0,
    );
    return parts.map((part) => packFrame({ fseq: frame + 1, tableMm, sightings }, part));
  });
  return { tableMm, frames };
}

/** Tokens that turn and circle at 0.2 to 0.8 m/s, with fingers between them. The table grows with `scale`. */
export function scatteredScene(scale, frameCount) {
  const random = createRandom(scale);
  const { places, tableMm } = lattice(TOKENS * scale, BERTH_MM);
  const orbit = (centre, radiusMm) => {
    const [phase, radiansPerS] = [between(random, 0, 7), between(random, 200, 800) / ORBIT_MM];
    return (s) => add(centre, rotate([radiusMm, 0], phase + radiansPerS * s));
  };
  const tokens = places.map((place, i) => {
    const [at, angle, spin] = [orbit(place, ORBIT_MM), between(random, 0, 7), between(random, -3, 3)];
    return (s) => cellCentres(SHAPES[i % SHAPES.length], { at: at(s), angle: angle + spin * s }, pitchMm);
  });
  const gaps = places.flatMap((place) => [add(place, [-150, -110]), add(place, [-110, 150])]);
  const fingers = shuffled(random, gaps)
    .slice(0, FINGERS * scale)
    .map((gap) => orbit(gap, 10));
  return film(random, tableMm, frameCount, (s) => ({
    cubes: tokens.flatMap((token) => token(s)),
    fingers: fingers.map((finger) => finger(s)),
  }));
}

/** As many blobs, all cubes and one pitch apart, so that any four neighbours make a shape. The block sways as one. */
export function gridScene(scale, frameCount) {
  const { places, tableMm } = lattice((4 * TOKENS + FINGERS) * scale, pitchMm);
  return film(createRandom(scale), tableMm, frameCount, (s) => ({
    cubes: places.map((place) => add(place, rotate([20, 0], 5 * s))),
    fingers: [],
  }));
}

/** A fresh pipeline for a scene. `step` feeds it one frame, with the timers up to the next, and gives the ms it took. */
export function createTracking({ tableMm, frames }) {
  const state = new Map();
  const pipeline = createPipeline({ ...DEFAULT_PROFILE, tableMm }, (_t, changes) => {
    for (const change of changes) applyChange(state, change);
  });
  const step = (frame) =>
    timeMs(() => {
      for (const bytes of frames[frame]) pipeline.receive(bytes, ORIGIN, frame * FRAME_MS);
      pipeline.advance((frame + 0.99) * FRAME_MS);
    });
  const count = (kind) => [...state.values()].filter((contact) => contact.kind === kind).length;
  return { step, count, report: pipeline.report };
}
