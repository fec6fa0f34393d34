import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSplitter } from '../../../shared/tuio/framing.ts';
import { ccvBinary, DIALECTS, slipped } from '../../support/dialects.ts';

const blobs = (count) =>
  Array.from({ length: count }, (_, id) => ({ id: id + 200, at: [100 + id, 100], sizeMm: [12, 12] }));
const FRAMES = [3, 0, 1, 4, 2, 0].map(blobs);
const prefixed = (bytes) => [0, 0, bytes.length >> 8, bytes.length & 255, ...bytes];
/** Its frame number is the bytes 219, 220, 192 and 219, which SLIP must escape or could mistake. */
const awkward = (frame) => DIALECTS['TUIO 2.0'](0xdbdcc0db | 0, frame)[0];

test.each([
  ['SLIP with END after each packet', awkward, slipped],
  ['SLIP with END at both ends', awkward, (bytes) => [192, ...slipped(bytes)]],
  ['OSC behind its length', (frame) => DIALECTS['TUIO 2.0'](1, frame)[0], prefixed],
  ['XML', (frame) => DIALECTS['CCV XML'](1, frame)[0], (bytes) => [...bytes, 0]],
  ['binary without sizes', (frame) => ccvBinary(frame, false), (bytes) => [...bytes]],
  ['binary with sizes', (frame) => ccvBinary(frame), (bytes) => [...bytes]],
])('%s comes out whole, however the stream is cut', (_, encode, wrap) => {
  const packets = FRAMES.map(encode);
  const stream = Uint8Array.from(packets.flatMap(wrap));
  const property = fc.property(fc.array(fc.nat(stream.length), { maxLength: 30 }), (cuts) => {
    // Only what follows a binary packet tells its kind, so the first one comes in one piece.
    const edges = [0, ...cuts.filter((cut) => cut >= packets[0].length + 4).sort((a, b) => a - b), stream.length];
    const split = createSplitter();
    expect(edges.slice(1).flatMap((to, index) => split(stream.subarray(edges[index], to)))).toEqual(packets);
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test.each([
  ['HTTP', 'GET / HTTP/1.1\r\n'],
  ['endless XML', `<${'a'.repeat(70_000)}`],
  ['OSC with no framing', '#bundle\0'.repeat(20_000)],
  ['a huge count', 'CCV\0\0\0\0\x01'],
])('%s is refused', (_, text) => expect(() => createSplitter()(new TextEncoder().encode(text))).toThrow(RangeError));

test('any bytes are either refused or passed on without growing', () => {
  const property = fc.property(fc.array(fc.uint8Array({ max: 70, maxLength: 40 })), (chunks) => {
    const split = createSplitter();
    try {
      const out = chunks.flatMap((chunk) => split(chunk));
      return out.flatMap((bytes) => [...bytes]).length <= chunks.flatMap((bytes) => [...bytes]).length;
    } catch (error) {
      return error instanceof RangeError;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});
