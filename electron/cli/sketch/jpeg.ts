// What the photo reader needs to know of a JPEG beyond what its main decoder does.
import { imageSize } from 'image-size';
import { decode } from 'jpeg-js';
import type { Picture } from '../../../shared/sketch/sketch.ts';

const MARKER = 0xff;
const START_OF_IMAGE = 0xffd8;
/** The start-of-frame markers of ITU-T T.81, table B.1. The first three are the Huffman codings in common use. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const FRAME_HEADER_BYTES = 10;

export interface JpegFrame {
  width: number;
  height: number;
  isCmyk: boolean;
  /** False for arithmetic or lossless coding, and for more than 8 bits. */
  isCommon: boolean;
}

export const isJpeg = (file: Buffer): boolean => file.length >= 2 && file.readUInt16BE() === START_OF_IMAGE;

/** Reads a JPEG's frame header. Returns null if the file ends before it. */
export function frameOf(file: Buffer): JpegFrame | null {
  for (let at = 2; at + FRAME_HEADER_BYTES <= file.length; ) {
    const kind = FRAME_MARKERS.indexOf(file.readUInt8(at + 1));
    // Segments may have padding between them.
    if (file[at] !== MARKER || file[at + 1] === MARKER) at++;
    else if (kind < 0) at += 2 + file.readUInt16BE(at + 2);
    else {
      const [height, width] = [file.readUInt16BE(at + 5), file.readUInt16BE(at + 7)];
      return { width, height, isCmyk: file[at + 9] === 4, isCommon: kind < 3 && file[at + 4] === 8 };
    }
  }
  return null;
}

/** Undoes an EXIF orientation, from 1 to 8. */
function upright({ width, height, data }: Picture, orientation = 1): Picture {
  const isOnItsSide = orientation >= 5;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const from = new Uint32Array(data.buffer);
  const to = new Uint32Array(from.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [column, row] = [flipsX ? width - 1 - x : x, flipsY ? height - 1 - y : y];
      to[isOnItsSide ? column * height + row : row * width + column] = from[y * width + x] as number;
    }
  }
  return { ...(isOnItsSide ? { width: height, height: width } : { width, height }), data: new Uint8Array(to.buffer) };
}

/** MozJPEG cannot convert CMYK to RGB. jpeg-js can, but it is too slow to decode every photo. */
export const decodeCmyk = async (file: Buffer): Promise<Picture> =>
  upright(decode(file, { useTArray: true, maxMemoryUsageInMB: Infinity }), imageSize(file).orientation);
