import { readFile, stat } from 'node:fs/promises';
import jpegWasm from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url&inline';
import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js';
import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url&inline';
import decodePng, { init as initPng } from '@jsquash/png/decode.js';
import { imageSize } from 'image-size';
import type { Picture } from '../../shared/sketch/sketch.ts';

const MAX = { megabytes: 150, megapixels: 110 };

const bytesAt = async (address: string): Promise<ArrayBuffer> => (await fetch(address)).arrayBuffer();

const DECODERS: Record<string, (file: ArrayBuffer) => Promise<Picture>> = {
  async jpg(file) {
    // On a damaged file it prints a line and calls for the end of the process.
    const quit = (_: number, error: Error): never => {
      throw error;
    };
    await initJpeg({ wasmBinary: await bytesAt(jpegWasm), printErr() {}, quit });
    return decodeJpeg(file, { preserveOrientation: true });
  },
  async png(file) {
    await initPng(await bytesAt(pngWasm));
    return decodePng(file);
  },
};

function headerOf(file: Uint8Array): { type?: string; width: number; height: number } {
  try {
    return imageSize(file);
  } catch {
    return { width: 0, height: 0 };
  }
}

/** Upright, as its EXIF data says. */
export async function readPhoto(path: string): Promise<Picture> {
  if ((await stat(path)).size > MAX.megabytes * 1e6) throw new Error(`it is over ${MAX.megabytes} MB; save it smaller`);
  const file = new Uint8Array(await readFile(path));
  const { type = '', width, height } = headerOf(file);
  const decode = DECODERS[type];
  if (!decode) throw new Error('this is not a JPEG or PNG picture; save or export it as one');
  if (width * height > MAX.megapixels * 1e6)
    throw new Error(`it is over ${MAX.megapixels} megapixels; save it smaller`);
  return decode(file.buffer).catch(() => {
    throw new Error('the picture is damaged; copy it again, or take another');
  });
}
