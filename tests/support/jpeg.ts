import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import encodeJpeg, { init as initJpeg } from '@jsquash/jpeg/encode.js';
import encodePng, { init as initPng } from '@jsquash/png/encode.js';

const wasm = (path) => readFileSync(createRequire(import.meta.url).resolve(`@jsquash/${path}.wasm`));
await initJpeg({ wasmBinary: wasm('jpeg/codec/enc/mozjpeg_enc') });
await initPng(wasm('png/codec/pkg/squoosh_png_bg'));

const QUICK = { quality: 85, progressive: false, optimize_coding: false };
/** An APP1 segment with one tag: orientation 6, "turn me clockwise". */
const TURN_CLOCKWISE = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

export const pngOf = async (picture) => Buffer.from(await encodePng(picture));

function onItsSide({ width, height, data }, zoom = 1) {
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(width * height * zoom * zoom)];
  for (let y = 0; y < width * zoom; y++)
    for (let x = 0; x < height * zoom; x++)
      to[y * height * zoom + x] = from[Math.floor(x / zoom) * width + width - 1 - Math.floor(y / zoom)];
  return { width: height * zoom, height: width * zoom, data: new Uint8ClampedArray(to.buffer) };
}

/** As a phone that was held upright saves it: lying on its side, with EXIF to say so, and `zoom` times the size. */
export async function phoneJpegOf(picture, zoom = 1) {
  const file = Buffer.from(await encodeJpeg(onItsSide(picture, zoom), QUICK));
  return Buffer.concat([file.subarray(0, 2), TURN_CLOCKWISE, file.subarray(2)]);
}

const segment = (marker, bytes) =>
  Buffer.from([0xff, marker, (bytes.length + 2) >> 8, (bytes.length + 2) & 255, ...bytes]);

/** The same in four inks, as print software saves it. Each ink is one scan, taken from a grey JPEG of its own. */
export async function cmykJpegOf(picture) {
  const { width, height, data } = onItsSide(picture);
  const brightest = (at) => Math.max(1, data[at], data[at + 1], data[at + 2]);
  const inks = [0, 1, 2, 3];
  const greys = [];
  for (const ink of inks) {
    // Adobe stores 255 for no ink.
    const levelAt = (at) => (ink === 3 ? brightest(at) : (255 * data[at + ink]) / brightest(at));
    const grey = { width, height, data: data.map((_, index) => levelAt(index - (index % 4))) };
    greys.push(Buffer.from(await encodeJpeg(grey, { ...QUICK, baseline: true, color_space: 1 })));
  }
  const start = (file, marker) => file.indexOf(marker, 0, 'hex');
  const size = [height >> 8, height & 255, width >> 8, width & 255];
  return Buffer.concat([
    Buffer.from('ffd8', 'hex'),
    TURN_CLOCKWISE,
    segment(0xee, [...Buffer.from('Adobe'), 0, 100, 0, 0, 0, 0, 0]),
    greys[0].subarray(start(greys[0], 'ffdb'), start(greys[0], 'ffc0')),
    segment(0xc0, [8, ...size, 4, ...inks.flatMap((ink) => [ink + 1, 0x11, 0])]),
    ...greys.map((grey, ink) => {
      grey[start(grey, 'ffda') + 5] = ink + 1;
      return grey.subarray(start(grey, 'ffc4'), -2);
    }),
    Buffer.from('ffd9', 'hex'),
  ]);
}
