// Runs films through the detector and the tracking, and scores them.
import { fitAlignment, TARGETS } from '../../../calibration/solvers/align.ts';
import { createDetector } from '../../../shared/camera/detector.ts';
import { MARKER_MM, SYMBOLS } from '../../../shared/camera/marker-codes.ts';
import { add, rotate } from '../../../shared/geometry.ts';
import { between, createRandom } from '../../../shared/random.ts';
import { tuningOf } from '../../../shared/tracking/camera-tuning.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { score, shortfalls } from '../score-tracking.mjs';
import { createRig } from '../tracking.ts';
import { createFilm, VIEWS } from './film.ts';
import { flung, gestures, handled, mixed, packed, resting, through } from './scenes.ts';

const MAX_ERROR_MM = 1;

/** What the wizard would find for a film's view, from targets that were held exactly. */
function alignmentsOf({ view, table }) {
  if (view === VIEWS.straight) return [];
  const pairs = TARGETS.map((target) => ({ target, seen: view(target) }));
  return [fitAlignment(pairs, table.tableMm).alignment];
}

/** The scorer knows no markers, so each passes as a token of two points: its middle, and one that shows its angle. */
const markersAsTokens = (lines) =>
  lines.map((line) => ({
    ...line,
    tokens: line.markers.map(({ id, symbol, at, angle, reported }) => {
      return { id, shape: symbol, cubes: [at, add(at, rotate([MARKER_MM / 2, 0], angle))], reported: 4 * reported };
    }),
  }));

/** Gives the rig, the truth, the detector's frames, the scores, and in `misses` the goals that they miss. */
export function trackFilm(film, settings = {}) {
  const profile = { ...film.table, alignments: alignmentsOf(film), ...settings };
  const [rig, detector] = [createRig(profile), createDetector(tuningOf(profile))];
  const [truth, seen] = [[], []];
  for (const frame of film.frames()) {
    seen.push(detector.see(frame.picture, frame.tMs));
    rig.pipeline.receiveCamera(seen.at(-1), frame.tMs);
    truth.push(frame.truth);
  }
  const scores = {
    tokens: score(truth, rig.lines, 'tokens'),
    touches: score(truth, rig.lines, 'touches'),
    markers: score(markersAsTokens(truth), markersAsTokens(rig.lines), 'tokens'),
  };
  const misses = Object.entries(scores).flatMap(([kind, result]) => [
    ...shortfalls({ ...result, errorMmP95: 0 }, kind === 'touches' ? kind : 'tokens').map((miss) =>
      miss.replace(/\w+/, kind),
    ),
    ...(result.errorMmP95 > MAX_ERROR_MM ? [`${kind} errorMmP95 ${result.errorMmP95} > ${MAX_ERROR_MM}`] : []),
  ]);
  return { ...rig, ...scores, misses, truth, seen, detector };
}

/** Two spread hands wander over the table, and never touch it. */
const hovering = (random, { tableMm }) =>
  [15, 35].map((heightMm) => {
    const keys = [0, 1000, 2000, 3000].map((t) => [
      t,
      { at: tableMm.map((mm) => between(random, 0.2, 0.8) * mm), angle: 0 },
    ]);
    return { kind: 'hover', heightMm, toMs: 3000, poseAt: through(keys) };
  });

/** A token, a palm and a finger are in the first picture. Once they have left, others come down in their places. */
const leftovers = () => [
  { kind: 'token', shape: 'T', at: [250, 300], angle: 0.3, fromMs: -Infinity, toMs: 500 },
  { kind: 'palm', at: [700, 550], fromMs: -Infinity, toMs: 700 },
  { kind: 'finger', at: [700, 200], fromMs: -Infinity, toMs: 300 },
  { kind: 'token', shape: 'L', at: [260, 310], angle: 1, fromMs: 2500, toMs: 3500 },
  { kind: 'finger', at: [700, 550], fromMs: 2500, toMs: 3000 },
  { kind: 'finger', at: [702, 203], fromMs: 3200, toMs: 3500 },
];

/** Six cards are put down a square of Optical Chess apart, then slid and turned side by side, and lifted. */
const cards = (random) =>
  SYMBOLS.map((symbol) => {
    const from = { at: [300 + 81 * (symbol % 3), 250 + 81 * Math.floor(symbol / 3)], angle: between(random, 0, 7) };
    const to = { at: add(from.at, [243, 162]), angle: from.angle + between(random, -2, 2) };
    const poseAt = through([
      [1000, from],
      [2200, to],
    ]);
    return { kind: 'marker', symbol, fromMs: 100 * symbol, toMs: 2600 + 100 * symbol, poseAt };
  });

const SCENES = {
  rest: resting,
  drag: flung,
  hands: handled,
  packed,
  fingers: gestures,
  mixed,
  hovering,
  leftovers,
  cards,
};
const OPTICS = ['ftir', 'rear', 'front', 'alternating', 'one-ground'];
const LIGHTS = {
  uneven: { uneven: 0.7 },
  lamps: { lamps: 4 },
  noise: { noise: 6 },
  flicker: { flicker: 0.1 },
  bands: { bands: 0.1 },
  daylight: { daylight: 60 },
  brighter: { jumps: [[2000, 1.4]] },
  darker: { jumps: [[2000, 0.6]] },
  drops: { drops: 0.01 },
  gaps: { drops: 0.01, hasGaps: true },
  '30hz': { hz: 30 },
  mirrored: { view: 'mirrored' },
  crooked: { view: 'crooked' },
  '320x240': { sizePx: [320, 240] },
  '1280x960': { sizePx: [1280, 960] },
};

/** Names of the form `scene/optics/light`: every scene in plain light, and the mixed scene in every other. */
export const FILM_TRIALS = OPTICS.flatMap((optics) => [
  ...Object.keys(SCENES).map((scene) => `${scene}/${optics}/plain`),
  ...Object.keys(LIGHTS).map((light) => `mixed/${optics}/${light}`),
]);

/** The film of any `scene/optics/light`, also one that is not among the trials. */
function trialFilm(name, seed = 1, settings = {}) {
  const [scene, optics, light] = name.split('/');
  const things = SCENES[scene](createRandom(seed), { ...DEFAULT_PROFILE, ...settings.table });
  return createFilm(things, { seed, optics, ...LIGHTS[light], ...settings });
}

/** With one ground for both lights, the profile must say that they alternate, as `--lights alternating` does. */
export const runFilmTrial = (name, seed = 1, settings = {}) =>
  trackFilm(trialFilm(name, seed, settings), name.includes('/one-ground/') ? { lights: 'alternating' } : {});
