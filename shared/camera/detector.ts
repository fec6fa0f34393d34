import type { Grey } from '../sketch/picture.ts';
import { MAX_CONTACTS } from '../tuio/limits.ts';
import { type Channel, createChannel, type Found, look, mmPerPxOf, remember, type Seen } from './channel.ts';
import { countPictures, createCounter, nextSequence } from './counter.ts';
import { type Followed, follow } from './follow.ts';
import type { CameraFrame, Light } from './frame.ts';
import { differenceOf, exposureOf } from './ground.ts';
import { createJudge, limitsOf, polarityOf, thresholdsOf } from './judge.ts';
import { type Contents, correctNames, createLights, lightByContents, lightByLook, noteLight } from './lights.ts';
import { pixelNoise } from './scan.ts';
import type { Thing } from './things.ts';
import type { Thresholds, Tuning } from './tuning.ts';

/** The largest picture that the detector takes. */
export const MAX_PICTURE_PX = [1920, 1200] as const;

/** What the detector has worked out, for the wizard and the doctor. */
export interface Inspection {
  /** The thresholds that it would choose by itself. */
  automatic: Required<Thresholds>;
  /** The sensor's noise, in grey levels. */
  noise: number;
  /** Whether things show brighter or darker than the bare table. It is null until something has been seen. */
  polarity: 'bright' | 'dark' | null;
  isAlternating: boolean;
}

/** Grey pictures in, frames of blobs out. */
export interface Detector {
  /** Takes the camera's next picture, and keeps no reference to it. A picture of another size starts afresh. */
  see(picture: Grey, tMs: number): CameraFrame;
  retune(tuning: Tuning): void;
  /** Takes the next pictures for the bare table. */
  relearn(): void;
  inspect(): Inspection;
  /** How far each pixel of the picture that was seen last differs from the bare table. */
  difference(picture: Grey): Grey;
}

/** A narrower picture has no room for a fingertip and the table round it. */
const LEAST_PICTURE_PX = 8;
/** A closed thing within these sizes, in cubes, may be a cube. */
const CUBE_GIRTH = { least: 0.72, most: 1.4 };
/** The end of a finger is reported as no larger than this many cubes, so that the tracking takes it for a finger. */
const MOST_TIP_CUBES = 0.6;

const NOTHING: Seen = { things: [], cards: [] };

const isLarge = ({ isClosed, girthMm }: Thing, cubeMm: number): boolean =>
  isClosed && girthMm >= CUBE_GIRTH.least * cubeMm;

const isCube = (thing: Thing, cubeMm: number): boolean =>
  isLarge(thing, cubeMm) && thing.girthMm <= CUBE_GIRTH.most * cubeMm;

const contentsOf = ({ things, cards }: Found, cubeMm: number): Contents => ({
  // One or two blobs of a cube's size may be thumbs.
  hasWood: cards.length > 0 || things.filter((thing) => isCube(thing, cubeMm)).length > 2,
  hasFingertips: things.some(({ isFingertip }) => isFingertip),
});

function blobOf({ id, thing }: Followed<Thing>, { width, height }: Grey, cubeMm: number): CameraFrame['blobs'][number] {
  const scale = thing.isClosed ? 1 : Math.min(1, (MOST_TIP_CUBES * cubeMm) / thing.girthMm);
  return {
    sessionId: id,
    at: [thing.x / width, thing.y / height],
    angle: thing.angle,
    size: [(scale * thing.length) / width, (scale * thing.breadth) / height],
    area: (scale ** 2 * thing.area) / (width * height),
  };
}

export function createDetector(firstTuning: Tuning): Detector {
  let tuning = firstTuning;
  let lights = createLights();
  let channels: Partial<Record<Light, Channel>> = {};
  let newest: Channel | undefined;
  let seen: Record<Light, Seen> = { steady: NOTHING, touch: NOTHING, shadow: NOTHING };
  /** Staff have said that the table is bare, so whatever the next pictures show belongs to it. */
  let isBare = false;
  let lastId = 0;
  const counter = createCounter();

  function channelFor(light: Light, picture: Grey): Channel {
    if (light === 'steady') channels = { steady: channels.steady };
    else channels.steady = undefined;
    const channel = channels[light] ?? createChannel(picture, tuning, isBare);
    channels[light] = channel;
    if (light === 'steady' || (channels.touch && channels.shadow)) isBare = false;
    channel.ground.mmPerPx = mmPerPxOf(picture, tuning);
    return channel;
  }

  function startAfresh(): void {
    channels = {};
    seen = { steady: NOTHING, touch: NOTHING, shadow: NOTHING };
  }

  function see(picture: Grey, tMs: number): CameraFrame {
    if (newest && (newest.ground.width !== picture.width || newest.ground.height !== picture.height)) {
      lights = createLights();
      startAfresh();
    }
    const { cubeMm, isAlternating } = tuning;
    const passed = countPictures(counter, tMs);
    if (Math.min(picture.width, picture.height) < LEAST_PICTURE_PX)
      return { light: 'steady', sequence: nextSequence(counter, 'steady'), blobs: [], markers: [] };
    const byLook = lightByLook(lights, picture, isAlternating);
    const isOneGround = byLook === 'steady' || byLook === 'unsure';
    const channel = channelFor(isOneGround ? 'steady' : byLook, picture);
    newest = channel;

    const before = !isOneGround ? seen[byLook] : lights.last === 'steady' ? seen.steady : NOTHING;
    const found = look(channel, picture, before, tMs, tuning);
    const contents = contentsOf(found, cubeMm);
    const light = isOneGround ? lightByContents(lights, contents, passed, isAlternating) : byLook;
    noteLight(lights, light);
    if (!isOneGround && correctNames(lights, byLook, contents))
      channels = { touch: channels.shadow, shadow: channels.touch };

    const step = { tMs, mmPerPx: channel.ground.mmPerPx, newId: () => ++lastId };
    // A finger casts a shadow whether it touches or not.
    const mayTouch = (thing: Thing): boolean => light !== 'shadow' || isLarge(thing, cubeMm);
    const things = follow(seen[light].things, found.things.filter(mayTouch), step).slice(0, MAX_CONTACTS);
    const cards = follow(seen[light].cards, found.cards, step).slice(0, MAX_CONTACTS);
    // A picture that may be under another light than its ground starts nothing, and teaches nothing.
    seen[light] = { things: byLook === 'unsure' ? things.filter(({ age }) => age > 0) : things, cards };
    if (byLook !== 'unsure') remember(channel, picture, seen[light], tMs);
    return {
      light,
      sequence: nextSequence(counter, light),
      blobs: seen[light].things.map((thing) => blobOf(thing, picture, cubeMm)),
      markers: cards.map(({ id, thing: { symbol, x, y, angle } }) => ({
        sessionId: id,
        symbol,
        at: [x / picture.width, y / picture.height],
        angle,
      })),
    };
  }

  function inspect(): Inspection {
    const { ground, scan, judge } = channels.touch ?? channels.steady ?? newest ?? {};
    const noise = scan ? pixelNoise(scan) : 0;
    const polarity = judge && polarityOf(judge);
    return {
      automatic: thresholdsOf(limitsOf(judge ?? createJudge(), ground ? exposureOf(ground) : 1, noise, {})),
      noise,
      polarity: polarity ? (polarity > 0 ? 'bright' : 'dark') : null,
      isAlternating: lights.last !== 'steady',
    };
  }

  return {
    see,
    retune(next) {
      tuning = next;
    },
    relearn() {
      startAfresh();
      isBare = true;
    },
    inspect,
    difference: (picture) =>
      newest ? differenceOf(newest.ground, picture) : { ...picture, data: new Uint8Array(picture.data.length) },
  };
}
