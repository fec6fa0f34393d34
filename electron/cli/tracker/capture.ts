import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { constants, createGunzip } from 'node:zlib';
import * as z from 'zod';
import { cameraFrameSchema } from '../../../shared/camera/frame.ts';
import type { Pipeline } from '../../../shared/tracking/pipeline.ts';
import { profileSchema } from '../../../shared/tracking/profile.ts';
import { failureAt, parseJson } from '../../host/log/errors.ts';

/** A longer line is refused. The largest packet takes a third of this in base64. */
const MAX_LINE_BYTES = 256 * 1024;
const GZIP_FIRST_BYTE = 0x1f;

const headerSchema = z.object({
  format: z.literal('tuio-capture'),
  /** Version 2 adds the camera's lines. */
  version: z.literal([1, 2]),
  tableMm: profileSchema.shape.tableMm,
});

const timeMs = z.number().min(0);

const trackerEventSchema = z
  .object({
    t: timeMs,
    port: z.int().min(1).max(65_535),
    /** Tells two trackers on one port apart. */
    peer: z.string().default('capture'),
    osc: z.base64().optional(),
    /** The sender's connection ended. */
    closed: z.literal(true).optional(),
  })
  .refine(({ osc, closed }) => (osc === undefined) !== (closed === undefined), 'a line needs either "osc" or "closed"');

/** The frame is null when the table has lost its camera. */
const cameraEventSchema = z.object({ t: timeMs, camera: cameraFrameSchema.nullable() });

export type CaptureHeader = z.infer<typeof headerSchema>;
export type CapturedEvent = z.infer<typeof trackerEventSchema | typeof cameraEventSchema>;

export interface Capture {
  header: CaptureHeader;
  events: AsyncIterable<CapturedEvent>;
}

async function* bytesOf(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const file = source[Symbol.asyncIterator]();
  const first = await file.next();
  if (first.done) return;
  async function* whole(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => file };
  }
  if (first.value[0] !== GZIP_FIRST_BYTE) return yield* whole();
  // A file that was cut off is unpacked as far as it goes, so that the broken line is the one that gets named.
  const gunzip = createGunzip({ finishFlush: constants.Z_SYNC_FLUSH });
  // Errors come out of the iteration, so the callback has nothing to do.
  yield* pipeline(whole(), gunzip, () => {});
}

/** Unlike `readline`, this refuses an endless line before it fills the memory. */
export async function* linesOf(path: string, source?: AsyncIterable<Buffer>): AsyncGenerator<string> {
  // Each line is decoded on its own, so that an error about invalid UTF-8 names the right line.
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let rest = Buffer.alloc(0);
  for await (const bytes of bytesOf(source ?? createReadStream(path))) {
    rest = Buffer.concat([rest, bytes]);
    for (let end = rest.indexOf('\n'); end >= 0; end = rest.indexOf('\n')) {
      yield decoder.decode(rest.subarray(0, end));
      rest = rest.subarray(end + 1);
    }
    if (rest.length > MAX_LINE_BYTES) throw new Error(`longer than ${MAX_LINE_BYTES} bytes`);
  }
  yield decoder.decode(rest);
}

/** The line's kind is decided first, so that a mistake is named in the terms of that kind. */
function parseEvent(line: string, { version }: CaptureHeader): CapturedEvent {
  const isCamera = version > 1 && 'camera' in Object(JSON.parse(line));
  return isCamera ? parseJson(cameraEventSchema, line) : parseJson(trackerEventSchema, line);
}

async function* recordsOf(path: string, source?: AsyncIterable<Buffer>): AsyncGenerator<CaptureHeader | CapturedEvent> {
  let lineNumber = 1;
  let header: CaptureHeader | undefined;
  let lastMs = 0;
  try {
    for await (const line of linesOf(path, source)) {
      if (line.trim() === '') {
        // Editors leave blank lines, and they mean nothing.
      } else if (!header) {
        header = parseJson(headerSchema, line);
        yield header;
      } else {
        const event = parseEvent(line, header);
        if (event.t < lastMs) throw new Error(`t: goes back from ${lastMs} to ${event.t}`);
        lastMs = event.t;
        yield event;
      }
      lineNumber++;
    }
  } catch (error) {
    const isUnreadable = (error as NodeJS.ErrnoException).syscall !== undefined;
    throw failureAt(isUnreadable ? path : `${path}, line ${lineNumber}`, error);
  }
}

/** Reads a capture, gzipped or plain, as a stream, from `source` if it is open already. An error names the line. */
export async function openCapture(path: string, source?: AsyncIterable<Buffer>): Promise<Capture> {
  const records = recordsOf(path, source);
  const first = await records.next();
  if (first.done) throw new Error(`${path}: the file is empty`);
  return { header: first.value as CaptureHeader, events: records as AsyncIterable<CapturedEvent> };
}

/** Hands an event to the tracking, at its recorded time. */
export function feedEvent(tracking: Pipeline, event: CapturedEvent): void {
  if ('camera' in event) {
    if (event.camera) tracking.receiveCamera(event.camera, event.t);
    else tracking.loseCamera(event.t);
    return;
  }
  const { t, port, peer, osc } = event;
  if (osc === undefined) tracking.disconnect({ port, peer }, t);
  else tracking.receive(Buffer.from(osc, 'base64'), { port, peer }, t);
}
