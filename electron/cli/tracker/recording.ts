// What `track` and `doctor` read: a capture of a tracker's packets, or a film of the table.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createDetector } from '../../../shared/camera/detector.ts';
import { CAMERA_SOURCE } from '../../../shared/camera/frame.ts';
import type { Vec } from '../../../shared/geometry.ts';
import type { Grey } from '../../../shared/sketch/picture.ts';
import { tuningOf } from '../../../shared/tracking/camera-tuning.ts';
import type { Pipeline } from '../../../shared/tracking/pipeline.ts';
import type { Profile } from '../../../shared/tracking/profile.ts';
import { type ProgressOptions, startProgress } from '../common/progress.ts';
import { chosenProfile, type ProfileChoice } from '../profile/profile.ts';
import { type ByteSource, openByteSource } from './byte-source.ts';
import { feedEvent, openCapture } from './capture.ts';
import { conversionAdvice, videoFormatOf } from './conversion.ts';
import { type Film, openFilm, Y4M_SIGNATURE } from './y4m.ts';

/** This many bytes tell the formats apart, and no Y4M header is shorter. */
const HEAD_BYTES = 12;

export type RecordingOptions = ProfileChoice & { table?: Vec };

export interface Recording {
  profile: Profile;
  /** It is absent for a capture. */
  film?: Film;
  /** Feeds the pipeline one event or picture at a time, and yields after each. */
  play(pipeline: Pipeline): AsyncIterable<{ tMs: number; picture?: Grey }>;
}

export async function profileFor(options: RecordingOptions, recordedMm?: Vec): Promise<Profile> {
  const profile = await chosenProfile(options, recordedMm);
  return { ...profile, tableMm: options.table ?? profile.tableMm };
}

/** A tracker mirrors, crops and bends its picture in its own way, so what corrects that would distort a film. */
function withoutTrackerCorrections(profile: Profile): Profile {
  if (profile.camera) return profile;
  const isForCamera = ({ from }: { from?: { source?: string } }) => from?.source === CAMERA_SOURCE;
  const [alignments, masks] = [profile.alignments.filter(isForCamera), profile.masks.filter(isForCamera)];
  if (alignments.length < profile.alignments.length || masks.length < profile.masks.length) {
    console.error("The profile's alignment and masks were made for a tracker, so they are not applied to the film.");
  }
  return { ...profile, alignments, masks, reverseAngles: false };
}

async function fromFilm(film: Film, options: RecordingOptions): Promise<Recording> {
  const profile = withoutTrackerCorrections(await profileFor(options));
  const detector = createDetector(tuningOf(profile));
  return {
    profile,
    film,
    async *play(pipeline) {
      for (const frame of film.frames) {
        pipeline.receiveCamera(detector.see(frame.picture, frame.tMs), frame.tMs);
        yield frame;
        // Reading a film blocks, so the output needs a turn to be written, or to find that its reader has gone.
        await nextTurn();
      }
    },
  };
}

async function fromCapture(source: ByteSource, head: Buffer, options: RecordingOptions): Promise<Recording> {
  async function* bytes(): AsyncGenerator<Buffer> {
    yield head;
    yield* source.rest();
  }
  const { header, events } = await openCapture(source.name, bytes());
  return {
    profile: await profileFor(options, header.tableMm),
    async *play(pipeline) {
      for await (const event of events) {
        feedEvent(pipeline, event);
        yield { tMs: event.t };
      }
    },
  };
}

/** The first bytes tell what a file is, whatever its name. */
async function recordingIn(source: ByteSource, options: RecordingOptions): Promise<Recording> {
  const room = Buffer.alloc(HEAD_BYTES);
  const head = room.subarray(0, source.fill(room));
  const start = head.toString('latin1');
  if (start.startsWith(Y4M_SIGNATURE)) return fromFilm(openFilm(source, start), options);
  const format = videoFormatOf(head);
  if (format) throw new Error(`${source.name}: this is ${format}, not Y4M; ${conversionAdvice(source.path)}`);
  return fromCapture(source, head, options);
}

/** Opens a file, or standard input for `-`. While it is played, a terminal shows how much of it has been read. */
export async function openRecording(
  path: string,
  options: RecordingOptions,
  { isPrinting }: Pick<ProgressOptions, 'isPrinting'> = {},
): Promise<Recording> {
  const source = openByteSource(path);
  const recording = await recordingIn(source, options);
  async function* play(pipeline: Pipeline): ReturnType<Recording['play']> {
    const progress = startProgress('Reading', { total: source.size, isPrinting });
    try {
      for await (const step of recording.play(pipeline)) {
        progress.update(source.bytesRead);
        yield step;
      }
    } finally {
      progress.stop();
    }
  }
  return { ...recording, play };
}
