import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSketch } from '../../shared/sketch/sketch.ts';
import { makeFolder, removeFolder, tumtris } from '../support/cli.ts';
import { scoreInk } from '../support/ink-score.ts';
import { phoneJpegOf } from '../support/jpeg.ts';
import { drawScene, photograph, photographQuarters } from '../support/photos.ts';
import { mean, percentile, printFigures, timeMs } from './support/figures.ts';

const FIRST_SEED = 50_000;
const SCENES = 12;

const figures = [];
for (const kind of ['sheet', 'board']) {
  const [scores, times] = [[], []];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SCENES; seed++) {
    const scene = drawScene(kind, seed);
    const [photos, sketch] = [photographQuarters(scene), await openSketch()];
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

const cwd = makeFolder();
writeFileSync(join(cwd, 'a.jpg'), await phoneJpegOf(photograph(drawScene('sheet', FIRST_SEED)), 5));
const startMs = performance.now();
const { code, stderr } = await tumtris(['sketch', 'a.jpg', '--out', 'a.json', '--data-dir', '.'], { cwd }).ended;
if (code !== 0) throw new Error(stderr);
figures.push({ name: 'tumtris sketch on 48 megapixels', value: performance.now() - startMs, unit: 'ms' });
removeFolder(cwd);
printFigures(`${SCENES} rendered drawings of each kind, in four photos of 1600 × 1200`, figures);
