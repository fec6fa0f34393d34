import { expect, test } from 'vitest';
import { encodeFrame } from '../../shared/tuio/encode.ts';
import { tumtris } from '../support/cli.ts';
import { parseLines } from '../support/score-tracking.mjs';
import { testFolder } from '../support/test-folder.ts';
import { cursorAt, FRAME_MS } from '../support/tracking.ts';

test('`track` lists a tap as lifted on the line where it goes, and a reflection on none', async () => {
  const tableMm = [1000, 750];
  const datagrams = Array.from({ length: 60 }, (_, frame) => {
    const tap = frame >= 20 && frame < 30 ? [cursorAt([200, 300], 1)] : [];
    const reflection = frame === 25 ? [cursorAt([800, 300], 2)] : [];
    const bytes = encodeFrame({ fseq: frame + 1, tableMm, sightings: [...tap, ...reflection] });
    return { t: frame * FRAME_MS, port: 3333, osc: Buffer.from(bytes).toString('base64') };
  });
  const capture = [{ format: 'tuio-capture', version: 1, tableMm }, ...datagrams].map((line) => JSON.stringify(line));
  const { stdout } = await tumtris(['track', 'a'], { cwd: testFolder({ a: capture.join('\n') }) }).ended;
  const lines = parseLines(stdout).map(({ touches, lifted }) => [touches.map(({ id }) => id), lifted]);
  expect(lines).toEqual([
    [[1], []],
    [[1, 2], []],
    [[1], []],
    [[], [1]],
  ]);
});
