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

/** As a phone that was held upright saves it: lying on its side, with EXIF to say so, and `zoom` times the size. */
export async function phoneJpegOf({ width, height, data }, zoom = 1) {
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(width * height * zoom * zoom)];
  for (let y = 0; y < width * zoom; y++)
    for (let x = 0; x < height * zoom; x++)
      to[y * height * zoom + x] = from[Math.floor(x / zoom) * width + width - 1 - Math.floor(y / zoom)];
  const lying = { width: height * zoom, height: width * zoom, data: new Uint8ClampedArray(to.buffer) };
  const file = Buffer.from(await encodeJpeg(lying, QUICK));
  return Buffer.concat([file.subarray(0, 2), TURN_CLOCKWISE, file.subarray(2)]);
}
