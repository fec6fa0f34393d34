import { ready } from '../../../shared/sketch/board/index.ts';
import { RETURNS_S } from '../../support/handheld/phone.ts';
import {
  followBoard,
  framesToFind,
  heldWithoutMarkerS,
  missMmAt,
  playFilm,
  sweepBoard,
} from '../../support/handheld/trial.ts';
import { percentile, printFigures } from '../support/figures.ts';

/** Nothing was tuned on these. They give each pairing of an upright and a level phone twice. */
const SEEDS = Array.from({ length: 8 }, (_, index) => 150_000 + index);

export async function measure(): Promise<void> {
  await ready;
  const sweeps = [];
  const films = SEEDS.map((seed) => {
    const swept = sweepBoard(seed);
    sweeps.push(swept.steps.at(-1).advice === 'whole' ? swept.tookS : Number.POSITIVE_INFINITY);
    return followBoard(swept, playFilm(swept.board, seed));
  });
  const all = films.flat();
  const worst = (figureOf) => Math.max(...films.map(figureOf));
  const found = (fromS) => ({ value: worst((frames) => framesToFind(frames, fromS)), unit: 'frames' });
  const cpuMs = all.map((frame) => frame.cpuMs);
  const withoutMarker = (frames) => frames.filter(({ hasAnyMarker }) => !hasAnyMarker);
  printFigures(`${SEEDS.length} rendered whiteboards, each swept by one phone and followed by another`, [
    { name: 'overlay, p95', value: missMmAt(all, 0.95), unit: 'mm', atMost: 3 },
    { name: 'overlay, p95 of the worst film', value: worst((frames) => missMmAt(frames, 0.95)), unit: 'mm', atMost: 3 },
    {
      name: 'overlay with no marker in view, p95 of the worst film',
      value: worst((frames) => missMmAt(withoutMarker(frames), 0.95)),
      unit: 'mm',
    },
    {
      name: 'held with no marker in view, worst film',
      value: Math.min(...films.map(heldWithoutMarkerS)),
      unit: 's',
      atLeast: 5,
    },
    {
      name: `frames of ${all.length} with the overlay 50 mm astray`,
      value: all.filter(({ isAstray }) => isAstray).length,
    },
    { name: 'found after the lens was covered, worst', ...found(RETURNS_S.uncovered), atMost: 5 },
    { name: 'found in a turn of 40° a second, worst', ...found(RETURNS_S.steadyTurn), atMost: 5 },
    { name: 'found in a turn of 100° a second, worst', ...found(RETURNS_S.quickTurn), atMost: 5 },
    { name: 'tracking a frame, median CPU time', value: percentile(cpuMs, 50), unit: 'ms', atMost: 10 },
    { name: 'tracking a frame, p95', value: percentile(cpuMs, 95), unit: 'ms' },
    { name: 'sweep until the meter is full, worst', value: Math.max(...sweeps), unit: 's' },
  ]);
}
