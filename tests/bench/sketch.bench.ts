import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { between, chance, pick } from '../../shared/random.ts';
import { openSketch } from '../../shared/sketch/sketch.ts';
import { makeFolder, removeFolder, tumtris } from '../support/cli.ts';
import { scoreInk } from '../support/ink-score.ts';
import { phoneJpegOf } from '../support/jpeg.ts';
import { drawScene, LAMPS, PENS, photograph, photographQuarters, printRuling } from '../support/photos.ts';
import { mean, percentile, printFigures, timeMs } from './support/figures.ts';

const FIRST_SEED = 50_000;
const SCENES = 12;

const inQuarters = (scene, options = {}) => ({ scene, photos: photographQuarters(scene, options) });

const KINDS = {
  sheet: (seed) => inQuarters(drawScene('sheet', seed)),
  board: (seed) => inQuarters(drawScene('board', seed)),
  'pale pens': (seed) => {
    const scene = drawScene('sheet', seed, 9, Object.values(PENS)[seed % 4]);
    return inQuarters(scene, { lamps: [0, 1].map(() => pick(scene.random, Object.values(LAMPS))) });
  },
  ruled: (seed) => {
    const scene = drawScene('sheet', seed);
    const { random } = scene;
    printRuling(scene, {
      spacingMm: between(random, 4, 10),
      widthMm: between(random, 0.2, 0.5),
      colour: pick(random, [
        [120, 150, 220],
        [140, 140, 140],
      ]),
      angle: between(random, 0, Math.PI),
      squared: chance(random, 0.5),
    });
    return inQuarters(scene);
  },
};

const figures = [];
for (const [kind, render] of Object.entries(KINDS)) {
  const [scores, times] = [[], []];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SCENES; seed++) {
    const [{ scene, photos }, sketch] = [render(seed), await openSketch()];
    times.push(timeMs(() => [...photos.map(sketch.add), sketch.finish()]));
    scores.push(scoreInk(scene, photos));
  }
  for (const name of ['precision', 'recall']) {
    const values = scores.map((score) => 100 * score[name]);
    figures.push({ name: `${kind}: mean ${name}`, value: mean(values), unit: '%', atLeast: 95 });
    figures.push({ name: `${kind}: worst ${name}`, value: Math.min(...values), unit: '%', atLeast: 95 });
  }
  figures.push({
    name: `${kind}: four shots to outlines, median`,
    value: percentile(times, 50),
    unit: 'ms',
    atMost: 2000,
  });
}

// One has a corner's marker in glare, and the other a narrow shadow across a stroke.
for (const seed of [8008, 8011]) {
  const { scene, photos } = KINDS.board(seed);
  for (const [name, share] of Object.entries(scoreInk(scene, photos)))
    figures.push({ name: `board ${seed}: ${name}`, value: 100 * share, unit: '%', atLeast: 95 });
}

const cwd = makeFolder();
writeFileSync(join(cwd, 'a.jpg'), await phoneJpegOf(photograph(drawScene('sheet', FIRST_SEED)), 5));
const startMs = performance.now();
const { code, stderr } = await tumtris(['sketch', 'a.jpg', '--out', 'a.json', '--data-dir', '.'], { cwd }).ended;
if (code !== 0) throw new Error(stderr);
figures.push({ name: 'tumtris sketch on 48 megapixels', value: performance.now() - startMs, unit: 'ms' });
removeFolder(cwd);
printFigures(`${SCENES} rendered drawings of each kind, in four photos of 1600 × 1200`, figures);
