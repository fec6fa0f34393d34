import type { Vec } from '../geometry.ts';
import { integer, numbers } from './arguments.ts';
import { FlawError } from './flaws.ts';
import type { Update } from './frame.ts';

/** A blob's line holds x, y, size, id, parent, peak and two axes. */
const BLOB_FIELDS = 11;

function readLine(line: string, [widthPx, heightPx]: Vec): Update {
  const [word, ...rest] = line.trim().split(/ +/);
  const fields = rest.map(Number);
  const message = { address: word ?? '', args: fields };
  const common = { dialect: 'libTISCH text', kind: 'labelled' } as const;
  if (word === 'frame')
    return { ...common, ending: 'unmarked', sequence: integer(message, 0), alive: [], readings: [] };
  if (word !== 'finger' && word !== 'shadow') throw new FlawError({ kind: 'not-tuio' });
  const value = numbers(message, BLOB_FIELDS);
  const [x, y] = [value(0), value(1)];
  // Fingers and shadows are counted apart, and y runs upwards, as libTISCH's own TUIO bridge has it.
  const sessionId = 2 * integer(message, 3) + (word === 'shadow' ? 1 : 0);
  const readings = [{ sessionId, at: [x / widthPx, 1 - y / heightPx], angle: 0, label: word }] as const;
  return { ...common, ending: 'unmarked', sequence: 'current', alive: [sessionId], readings };
}

/** libTISCH 1's text protocol, in pixels. A `frame` line opens a frame, each blob follows alone, and nothing closes it. */
export function readTischText(text: string, sensorPx: Vec): Update[] {
  const lines = text.split('\n');
  if (lines.pop() !== '') throw new FlawError({ kind: /^(frame|finger|shadow) /.test(text) ? 'cut-off' : 'not-tuio' });
  return lines.map((line) => readLine(line, sensorPx));
}
