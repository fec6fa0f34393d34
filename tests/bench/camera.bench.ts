// Times the way from pixels to table state against the three calls that a blob tracker built on OpenCV begins with.
import { createDetector } from '../../shared/camera/detector.ts';
import { add, rotate } from '../../shared/geometry.ts';
import { SHAPES } from '../../shared/shapes.ts';
import { cv, ready, toMat, withOwned } from '../../shared/sketch/opencv.ts';
import { applyChange } from '../../shared/table.ts';
import { tuningOf } from '../../shared/tracking/camera-tuning.ts';
import { createPipeline } from '../../shared/tracking/pipeline.ts';
import { createFilm } from '../support/simulator/film.ts';
import { mean, percentile, printFigures } from './support/figures.ts';

const FILM_MS = 4000;
const ROUNDS = 5;
/** The compiler works for the first thousand frames or so, on threads whose time would be counted. */
const WARM_UP_ROUNDS = 8;
const OPENCV_THRESHOLD = 40;
const ORBIT_MM = 20;

/** Processor time, which includes collecting garbage. On a busy machine, the clock would charge a slower call more. */
function cpuMs(action) {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** A thing that turns and circles at 0.2 m/s. */
const circling = (thing, centre) => ({
  ...thing,
  poseAt: (t) => ({ at: add(centre, rotate([ORBIT_MM, 0], t / 100)), angle: t / 700 }),
});

/** Tokens on a grid of four by three, and fingers where its cells meet each other and the table's edges. */
function sceneOf(tokens, fingers, [width, height]) {
  const placeOf = (column, row) => [40 + (column * (width - 80)) / 4, 40 + (row * (height - 80)) / 3];
  const token = (_, i) => {
    const cell = (5 * i) % 12;
    return circling({ kind: 'token', shape: SHAPES[i % SHAPES.length] }, placeOf((cell % 4) + 0.5, (cell >> 2) + 0.5));
  };
  const finger = (_, i) => {
    const corner = (7 * i + 6) % 20;
    return circling({ kind: 'finger' }, placeOf(corner % 5, Math.floor(corner / 5)));
  };
  return [...Array.from({ length: tokens }, token), ...Array.from({ length: fingers }, finger)];
}

/** The ms that each frame takes, and the contacts on the table at the end. */
function timeOurs(frames, profile) {
  const state = new Map();
  const pipeline = createPipeline(profile, (_t, changes) => {
    for (const change of changes) applyChange(state, change);
  });
  const detector = createDetector(tuningOf(profile));
  const ms = frames.map(({ picture, tMs }) => cpuMs(() => pipeline.receiveCamera(detector.see(picture, tMs), tMs)));
  return { ms, contacts: [...state.values()] };
}

/** Copying a picture into OpenCV's heap is not charged to it. */
const timeOpenCv = (frames) =>
  withOwned((own) => {
    const [background, image] = [own(toMat(frames[0].picture)), own(toMat(frames[0].picture))];
    const [difference, mask, labels, stats, centroids] = Array.from({ length: 5 }, () => own(new cv.Mat()));
    return frames.map(({ picture }) => {
      image.data.set(picture.data);
      return cpuMs(() => {
        cv.absdiff(image, background, difference);
        cv.threshold(difference, mask, OPENCV_THRESHOLD, 255, cv.THRESH_BINARY);
        cv.connectedComponentsWithStats(mask, labels, stats, centroids);
      });
    });
  });

function measure(name, { tokens, fingers, tableMm = [1000, 750], atLeast = undefined, ...camera }) {
  const film = createFilm(sceneOf(tokens, fingers, tableMm), { forMs: FILM_MS, table: { tableMm }, ...camera });
  const frames = [...film.frames()];
  const inUse = (ms) => ms.filter((_, frame) => frames[frame].truth.tokens.length > 0);
  // The two take turns, so that a busy machine slows both alike.
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
    ...timeOurs(frames, film.table),
    openCvMs: timeOpenCv(frames),
  })).slice(WARM_UP_ROUNDS);
  const typical = (figureOf) => percentile(rounds.map(figureOf), 50);
  const [oursMs, openCvMs] = ['ms', 'openCvMs'].map((key) => typical((round) => mean(inUse(round[key]))));
  const held = (kind) => rounds[0].contacts.filter((contact) => contact.kind === kind).length;
  printFigures(`${name}, ${film.width} × ${film.height}: ${tokens} moving tokens and ${fingers} fingers`, [
    { name: 'pixels to table state, mean', value: oursMs, unit: 'ms' },
    { name: 'pixels to table state, p99', value: typical(({ ms }) => percentile(inUse(ms), 99)), unit: 'ms' },
    { name: 'OpenCV.js difference, threshold and components, mean', value: openCvMs, unit: 'ms' },
    { name: 'faster than OpenCV.js', value: openCvMs / oursMs, unit: 'times', atLeast },
    { name: 'tokens held at the end', value: held('token'), atLeast: tokens },
    { name: 'touches held at the end', value: held('touch'), atLeast: fingers },
  ]);
}

await ready;
measure('A usual table', { tokens: 2, fingers: 2, atLeast: 4 });
measure('A usual table under rear light, with hands', { tokens: 2, fingers: 2, optics: 'rear' });
measure('A crowded table', { tokens: 12, fingers: 20 });
measure('A larger picture', { tokens: 2, fingers: 2, sizePx: [1280, 720], tableMm: [1280, 720] });
