// Whether the touch light and the shadow light take turns, and which of them a picture was taken under. Each picture
// is judged by what it shows, so a dropped one does not upset the phase.
import type { Grey } from '../sketch/picture.ts';
import type { Light } from './frame.ts';
import { cellMean } from './ground.ts';

type TurningLight = Exclude<Light, 'steady'>;

/** A picture's look is the logarithm of its grey at this many places. */
const LOOK_SIDE = 12;
/** This grey is added first, so that noise in the dark does not count as a large change. */
const DARK_GREY = 16;
/** Looks this far apart are under different lights. Mains flicker changes less. If the lights are known to alternate, less will do. */
const OTHER_LIGHT = 0.3;
const OTHER_KNOWN_LIGHT = 0.08;
/** The looks of one light are at least this many times closer together than those of the two. */
const CLOSER = 3;
/** The lights have stopped taking turns after this many pictures that say so. */
const STEADY_PICTURES = 15;
/** They have begun after this many pictures in which wood came and went. */
const BLINK_PICTURES = 5;
/** The darker light is for touches, until it has shown wood in this many more pictures than the other has. */
const SWAP_VOTES = 6;

type Look = Float32Array;

export interface Lights {
  /** The looks of the last four pictures, the newest first. */
  recent: Look[];
  /** The last look under each light, if the two can be told apart by their looks. */
  looks: Record<TurningLight, Look> | undefined;
  /** Wood comes and goes on one ground. */
  blinks: boolean;
  last: Light;
  /** For how many pictures in a row the light has been the same, and wood has come and gone. */
  repeats: number;
  blinkPictures: number;
  hadWood: boolean;
  swapVotes: number;
}

export const createLights = (): Lights => ({
  recent: [],
  looks: undefined,
  blinks: false,
  last: 'steady',
  repeats: 0,
  blinkPictures: 0,
  hadWood: false,
  swapVotes: 0,
});

const LOGARITHMS = Float32Array.from({ length: 256 }, (_, grey) => Math.log(DARK_GREY + grey));

function lookOf({ width, height, data }: Grey): Look {
  const look = new Float32Array(LOOK_SIDE * LOOK_SIDE);
  for (let place = 0; place < look.length; place++) {
    const x = Math.floor((((place % LOOK_SIDE) + 0.5) * (width - 1)) / LOOK_SIDE);
    const y = Math.floor(((Math.floor(place / LOOK_SIDE) + 0.5) * (height - 1)) / LOOK_SIDE);
    look[place] = LOGARITHMS[Math.round(cellMean(data, y * width + x, width))] as number;
  }
  return look;
}

function apart(a: Look, b: Look): number {
  let sum = 0;
  for (let place = 0; place < a.length; place++) sum += Math.abs((a[place] as number) - (b[place] as number));
  return sum / a.length;
}

const brightness = (look: Look): number => look.reduce((sum, value) => sum + value, 0);

function findTurns([a, b, c, d]: Look[], least: number): Lights['looks'] {
  if (!a || !b || !c || !d) return undefined;
  const across = Math.min(apart(a, b), apart(c, d));
  if (across < least || CLOSER * Math.max(apart(a, c), apart(b, d)) > across) return undefined;
  return brightness(a) < brightness(b) ? { touch: a, shadow: b } : { touch: b, shadow: a };
}

/**
 * The light of a picture, by its look. It is `steady` while all pictures look alike, and `unsure` if the first few
 * differ but are too few to show turns.
 */
export function lightByLook(lights: Lights, picture: Grey, isAlternating: boolean): Light | 'unsure' {
  const look = lookOf(picture);
  const least = isAlternating ? OTHER_KNOWN_LIGHT : OTHER_LIGHT;
  const recent = [look, ...lights.recent.slice(0, 3)];
  lights.recent = recent;
  if (lights.repeats >= STEADY_PICTURES) lights.looks = undefined;
  lights.looks ??= findTurns(recent, least);
  if (!lights.looks)
    return recent.length < 4 && recent[1] && apart(look, recent[1]) >= OTHER_LIGHT ? 'unsure' : 'steady';
  const light = apart(look, lights.looks.touch) <= apart(look, lights.looks.shadow) ? 'touch' : 'shadow';
  lights.looks[light] = look;
  return light;
}

/** What a picture shows. */
export interface Contents {
  hasWood: boolean;
  hasFingertips: boolean;
}

/** The light of a picture whose look is that of all others. `passed` counts the pictures since the last that arrived. */
export function lightByContents(
  lights: Lights,
  { hasWood, hasFingertips }: Contents,
  passed: number,
  isAlternating: boolean,
): Light {
  lights.blinkPictures = hasWood === lights.hadWood ? 0 : lights.blinkPictures + 1;
  lights.hadWood = hasWood;
  lights.blinks = lights.blinkPictures >= BLINK_PICTURES || (lights.blinks && lights.repeats < STEADY_PICTURES);
  if (!lights.blinks && !isAlternating) return 'steady';
  if (hasWood || hasFingertips) return hasWood ? 'shadow' : 'touch';
  return (lights.last === 'shadow') === (passed % 2 === 0) ? 'shadow' : 'touch';
}

export function noteLight(lights: Lights, light: Light): void {
  lights.repeats = light !== 'steady' && light === lights.last ? lights.repeats + 1 : 0;
  lights.last = light;
}

/** Exchanges the names of the two looks, and says so, if wood keeps showing only under the touch light. */
export function correctNames(lights: Lights, light: TurningLight, { hasWood }: Contents): boolean {
  if (hasWood) lights.swapVotes = Math.max(-SWAP_VOTES, lights.swapVotes + (light === 'touch' ? 1 : -1));
  if (!lights.looks || lights.swapVotes < SWAP_VOTES) return false;
  lights.looks = { touch: lights.looks.shadow, shadow: lights.looks.touch };
  lights.swapVotes = -SWAP_VOTES;
  return true;
}
