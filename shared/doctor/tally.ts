const NOTHING = {
  frames: 0,
  /** Frames with a point in them. */
  occupied: 0,
  points: 0,
  /** Points of which the tracker gave the size, or the light. */
  described: 0,

  /** Camera frames from one arrival to the next, and the time that they took. */
  steps: 0,
  stepsMs: 0,
  /** Of those frames, the ones that the sender must have sent, and the ones that did not arrive. */
  due: 0,
  dropped: 0,
  /** Intervals between two frames in a row: their number, sum and sum of squares. */
  intervals: 0,
  intervalsMs: 0,
  intervalsMs2: 0,
  /** Times that the tracker counted on without sending, as it had seen nothing. */
  pauses: 0,

  /** Points that were there in the frame before, and those of them that were not there in all recent frames. */
  stayed: 0,
  ragged: 0,
  /** Points that have been there in exactly every second frame, and the frames with such a point. */
  beats: 0,
  beatFrames: 0,

  /** Points with a new id, and those of them that lie where something has just been lost. */
  born: 0,
  reborn: 0,
  /** Points well outside the camera's picture, and those of them that lie as far out as a count of pixels would. */
  outside: 0,
  inPixels: 0,
  /** Sightings of fingers and of larger things, and the frames that they missed in between. */
  fingers: 0,
  fingersMissed: 0,
  cubes: 0,
  cubesMissed: 0,

  /** Frames with as many points as the stream has ever had, and those in which one gave way to another. */
  full: 0,
  swaps: 0,
};

/** What has been counted of one stream over some time. */
export type Tally = typeof NOTHING;

export const createTally = (): Tally => ({ ...NOTHING });

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum = createTally();
  for (const name of Object.keys(sum) as (keyof Tally)[]) for (const tally of tallies) sum[name] += tally[name];
  return sum;
}

export const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
