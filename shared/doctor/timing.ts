// Counts a stream's frames and those that it lost. A gap alone proves nothing: frames come late or in batches, and a
// sender that reports only changes skips those in which nothing moved.
import type { RawFrame } from '../tracking/raw.ts';
import type { Tally } from './tally.ts';

/** A longer gap means that the tracker was stopped, and is not counted as lost frames. */
const LONGEST_DROPOUT_MS = 3000;
/** Frames that come further apart than this are heartbeats or single events. */
const LONGEST_PERIOD_MS = 250;
/** The range of a regular gap between arrivals, in frame periods. A longer gap has room for a lost frame. */
const ON_BEAT = { least: 0.65, most: 1.5 };
/** A skip of more frames than this is a pause of the tracker's, as a network does not lose so many in a row. */
const PAUSE_FRAMES = 5;
/** A slower move, in shares of the sensor in one frame, may be noise or be held back by the tracker. */
const LEAST_STRIDE = 0.0015;

/** Three frames of a stream in a row. */
type Run = readonly [before: RawFrame, last: RawFrame, frame: RawFrame];

/** How many frames' worth the moving contacts have carried on since the last frame, or 0 if none was moving. */
function framesTravelled([before, last, frame]: Run): number {
  if (last.framesPassed !== 1) return 0;
  const [earlier, later] = [before, frame].map(({ points }) => new Map(points.map(({ key, at }) => [key, at])));
  let [along, squared] = [0, 0];
  for (const { key, at } of last.points) {
    const [from, to] = [earlier?.get(key), later?.get(key)];
    if (!from || !to) continue;
    const [dx, dy] = [at[0] - from[0], at[1] - from[1]];
    if (Math.hypot(dx, dy) < LEAST_STRIDE) continue;
    along += dx * (to[0] - at[0]) + dy * (to[1] - at[1]);
    squared += dx ** 2 + dy ** 2;
  }
  return squared > 0 ? along / squared : 0;
}

/**
 * Counts the camera's frames since the last arrival. A lost datagram shows in the sender's counter. An image that the
 * camera dropped does not, but shows as a longer gap in which moving contacts travelled further.
 */
function cameraFrames([before, last, frame]: Run, travelled: number): number {
  const { framesPassed, periodMs, sendsEveryFrame } = frame;
  const [periodsBefore, periods] = [(last.tMs - before.tMs) / periodMs, (frame.tMs - last.tMs) / periodMs];
  const isDrop = periods > ON_BEAT.most && periodsBefore > ON_BEAT.least && Math.abs(travelled - periods) < 0.5;
  return framesPassed === 1 && sendsEveryFrame && isDrop ? Math.round(travelled) : framesPassed;
}

export function timeFrame(run: Run, tally: Tally): void {
  const [, last, frame] = run;
  const { framesPassed, periodMs, sequence } = frame;
  const gapMs = frame.tMs - last.tMs;
  if (frame === last || framesPassed === 0 || (last.sequence === 0 && sequence !== 0)) return;
  if (last.points.length === 0 && framesPassed > 1) {
    if (framesPassed > PAUSE_FRAMES) tally.pauses++;
    return;
  }
  if (gapMs > Math.min(LONGEST_DROPOUT_MS, LONGEST_PERIOD_MS * framesPassed)) return;
  const travelled = framesTravelled(run);
  const wasDue = frame.dialect === 'camera' || frame.sendsEveryFrame || travelled > framesPassed - 0.5;
  if (framesPassed > 1 && !wasDue) return;
  const steps = cameraFrames(run, travelled);
  tally.steps += steps;
  tally.stepsMs += steps * periodMs;
  tally.dropped += steps - 1;
  if (wasDue) tally.due += steps;
  if (steps > 1 || (!frame.sendsEveryFrame && gapMs > ON_BEAT.most * periodMs)) return;
  tally.intervals++;
  tally.intervalsMs += gapMs;
  tally.intervalsMs2 += gapMs ** 2;
}
