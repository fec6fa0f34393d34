// Reads YUV4MPEG2: a line of parameters, and then for each frame a line that begins with FRAME, and its planes.
import { MAX_PICTURE_PX } from '../../../shared/camera/detector.ts';
import type { Grey } from '../../../shared/sketch/picture.ts';
import type { ByteSource } from './byte-source.ts';
import { conversionAdvice } from './conversion.ts';

export const Y4M_SIGNATURE = 'YUV4MPEG2';
const FRAME_MARK = 'FRAME';
const MAX_LINE_BYTES = 4096;
const RATE_HZ = { min: 0.01, max: 10_000 };
/** The four names of 4:2:0 differ only in where the colour samples lie, and colour is not used. */
const SUBSAMPLED = ['420', '420jpeg', '420mpeg2', '420paldv'];

interface Header {
  width: number;
  height: number;
  rateHz: number;
  /** Black is 0 and white 255, and not 16 and 235 as in most video. */
  isFullRange: boolean;
  frameBytes: number;
}

export interface Film extends Header {
  /** Every picture is in the same buffer, so it holds only until the next is asked for. */
  frames: Iterable<{ picture: Grey; tMs: number }>;
}

/** Reads on to the end of the line that begins with `start`, and no further. It is undefined if the bytes end first. */
function finishLine(source: ByteSource, start: string): string | undefined {
  const byte = Buffer.alloc(1);
  let line = start;
  while (!line.endsWith('\n')) {
    if (line.length > MAX_LINE_BYTES) throw new Error(`${source.name}: a Y4M header is over ${MAX_LINE_BYTES} bytes`);
    if (source.fill(byte) === 0) return undefined;
    line += byte.toString('latin1');
  }
  return line;
}

function readHeader(source: ByteSource, start: string): Header {
  const refusal = (why: string) => new Error(`${source.name}: ${why}`);
  const parameters = finishLine(source, start)?.trim().split(' ').slice(1);
  if (!parameters) throw refusal('the film is cut off in its header, before frame 0');
  const parameter = (tag: string) => parameters.findLast((word) => word.startsWith(tag))?.slice(tag.length);
  const whole = (text = '') => (/^\d{1,10}$/.test(text) ? Number(text) : 0);

  const [width, height] = [whole(parameter('W')), whole(parameter('H'))];
  if (width === 0 || height === 0) throw refusal('the Y4M header needs a width and a height, such as W640 H480');
  const [frames, seconds] = (parameter('F') ?? '').split(':');
  const rateHz = whole(frames) / whole(seconds);
  if (!(rateHz >= RATE_HZ.min && rateHz <= RATE_HZ.max)) {
    throw refusal(`the Y4M header needs a frame rate from ${RATE_HZ.min} to ${RATE_HZ.max} Hz, such as F60:1`);
  }
  if (width > MAX_PICTURE_PX[0] || height > MAX_PICTURE_PX[1]) {
    const advice = conversionAdvice(source.path, { isTooLarge: true });
    throw refusal(`${width} × ${height} pixels do not fit into ${MAX_PICTURE_PX.join(' × ')}; ${advice}`);
  }
  const colours = parameter('C') ?? '420jpeg';
  const isGrey = colours === 'mono';
  if (!isGrey && !SUBSAMPLED.includes(colours)) {
    const named = JSON.stringify(colours.slice(0, 20));
    throw refusal(`the pixels are ${named}, not 8-bit grey or 4:2:0; ${conversionAdvice(source.path)}`);
  }
  const range = parameter('XCOLORRANGE=');
  const colourBytes = isGrey ? 0 : 2 * Math.ceil(width / 2) * Math.ceil(height / 2);
  return {
    width,
    height,
    rateHz,
    isFullRange: range ? range === 'FULL' : isGrey,
    frameBytes: width * height + colourBytes,
  };
}

function* framesOf(source: ByteSource, { width, height, rateHz, frameBytes }: Header): Film['frames'] {
  const mark = Buffer.alloc(FRAME_MARK.length + 1);
  const planes = new Uint8Array(frameBytes);
  const picture = { width, height, data: planes.subarray(0, width * height) };
  for (let frame = 0; ; frame++) {
    const start = mark.toString('latin1', 0, source.fill(mark));
    if (start === '' && frame > 0) return;
    if (start === '') throw new Error(`${source.name}: the film ends before frame 0`);
    if (!`${FRAME_MARK}\n`.startsWith(start) && start !== `${FRAME_MARK} `) {
      throw new Error(`${source.name}, frame ${frame}: the film is damaged, as "${FRAME_MARK}" is missing here`);
    }
    const count = finishLine(source, start) === undefined ? 0 : source.fill(planes);
    if (count < frameBytes) {
      throw new Error(`${source.name}, frame ${frame}: the film is cut off after ${count} of ${frameBytes} bytes`);
    }
    yield { picture, tMs: (1000 * frame) / rateHz };
  }
}

const FULL_RANGE = Uint8ClampedArray.from({ length: 256 }, (_, grey) => ((grey - 16) * 255) / 219);

/** A picture with black at 0 and white at 255. The detector needs no such copy, as it goes by differences. */
export function inFullRange({ isFullRange }: Film, picture: Grey): Grey {
  return isFullRange ? picture : { ...picture, data: picture.data.map((grey) => FULL_RANGE[grey] as number) };
}

/** `start` is what has been read of the first line. An error names the file, and the frame as counted from 0. */
export function openFilm(source: ByteSource, start: string): Film {
  const header = readHeader(source, start);
  return { ...header, frames: framesOf(source, header) };
}
