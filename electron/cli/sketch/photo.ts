import { readFile, stat } from 'node:fs/promises';
import jpegWasm from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url&inline';
import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js';
import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url&inline';
import decodePng, { init as initPng } from '@jsquash/png/decode.js';
import { imageSize } from 'image-size';
import type { Picture } from '../../../shared/sketch/sketch.ts';
import { decodeCmyk, frameOf, isJpeg } from './jpeg.ts';

const MAX_MEGABYTES = 150;
/** The decoder for CMYK needs several times the memory of the others. */
const MAX_MEGAPIXELS = { usual: 110, cmyk: 50 };
const DAMAGED = 'the picture is damaged; copy it again, or take another';

/** What a file's header says. */
interface Format {
  width: number;
  height: number;
  maxMegapixels: number;
  decode(file: Buffer): Promise<Picture>;
}

const bytesAt = async (address: string): Promise<ArrayBuffer> => (await fetch(address)).arrayBuffer();

async function readJpeg(file: Buffer): Promise<Picture> {
  // On a damaged file, the decoder prints a line and asks to end the process. Throw its error instead.
  const quit = (_: number, error: Error): never => {
    throw error;
  };
  await initJpeg({ wasmBinary: await bytesAt(jpegWasm), printErr() {}, quit });
  return decodeJpeg(new Uint8Array(file).buffer, { preserveOrientation: true });
}

async function readPng(file: Buffer): Promise<Picture> {
  await initPng(await bytesAt(pngWasm));
  return decodePng(new Uint8Array(file).buffer);
}

function jpegFormat(file: Buffer): Format {
  const frame = frameOf(file);
  if (!frame) throw new Error(DAMAGED);
  if (!frame.isCommon)
    throw new Error('this JPEG is arithmetic-coded, lossless or of 12 bits; save it as an ordinary JPEG or a PNG');
  return frame.isCmyk
    ? { ...frame, maxMegapixels: MAX_MEGAPIXELS.cmyk, decode: decodeCmyk }
    : { ...frame, maxMegapixels: MAX_MEGAPIXELS.usual, decode: readJpeg };
}

function headerOf(file: Uint8Array): { type?: string; width: number; height: number } {
  try {
    return imageSize(file);
  } catch {
    return { width: 0, height: 0 };
  }
}

function pngFormat(file: Buffer): Format {
  const { type, width, height } = headerOf(file);
  if (type !== 'png') throw new Error('this is not a JPEG or PNG picture; save or export it as one');
  return { width, height, maxMegapixels: MAX_MEGAPIXELS.usual, decode: readPng };
}

/** Decodes a photo, and turns it upright as its EXIF data says. */
export async function readPhoto(path: string): Promise<Picture> {
  if ((await stat(path)).size > MAX_MEGABYTES * 1e6) throw new Error(`it is over ${MAX_MEGABYTES} MB; save it smaller`);
  const file = await readFile(path);
  const { width, height, maxMegapixels, decode } = isJpeg(file) ? jpegFormat(file) : pngFormat(file);
  if (width * height > maxMegapixels * 1e6) throw new Error(`it is over ${maxMegapixels} megapixels; save it smaller`);
  return decode(file).catch(() => {
    throw new Error(DAMAGED);
  });
}
