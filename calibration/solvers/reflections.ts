import { centroid, distance, type Vec } from '../../shared/geometry.ts';
import { quantile } from '../../shared/statistics.ts';
import { type Mask, sameSender } from '../../shared/tracking/alignment.ts';
import { bareBlob } from '../../shared/tracking/blobs.ts';
import type { RawFrame } from '../../shared/tracking/raw.ts';
import { recognise } from '../../shared/tracking/recognise.ts';
import type { Sender } from '../../shared/tuio/frame.ts';
import { girthOf } from './rests.ts';

/** Sightings within this share of the sensor are of the same place. */
const SAME_PLACE = 0.012;
const MARGIN = 0.005;
/** A fixed reflection may flicker, but it comes back: it is seen this often, over at least this share of the watch. */
const MIN_SIGHTINGS = 4;
const MIN_SPAN = 0.5;
const MAX_PLACES = 2000;

const series = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first * 1.1 ** index);
/** Nothing is aligned yet, so a token is looked for at each pitch, in thousandths of the sensor, and each proportion. */
const PITCHES = series(28, 17);
const STRETCHES = series(0.75, 7);
const TOLERANCE_PITCHES = 0.11;
/** A cube's girth lies between these shares of its token's pitch. */
const CUBE_PITCHES = { least: 0.35, most: 0.95 };
/** With more places than this, no tokens are searched for: no set has so many cubes, and the search would be slow. */
const MAX_SEARCHED = 80;

export type Reflection = Mask & { from: Sender };

interface Place extends Reflection {
  girth: number;
}

/** The places where something stayed. `frames` are in order, and cover `watchMs`. */
function findPlaces(frames: readonly RawFrame[], watchMs: number): Place[] {
  const places: { first: RawFrame; lastMs: number; points: Vec[]; girths: number[] }[] = [];
  for (const frame of frames) {
    for (const point of frame.kind === 'marker' ? [] : frame.points) {
      const place = places.find(
        ({ first, points: [at] }) =>
          at && distance(at, point.at) < SAME_PLACE && sameSender(first.sender, frame.sender),
      );
      if (place) {
        place.points.push(point.at);
        place.girths.push(girthOf(point));
        place.lastMs = frame.tMs;
      } else if (places.length < MAX_PLACES)
        places.push({ first: frame, lastMs: frame.tMs, points: [point.at], girths: [girthOf(point)] });
    }
  }
  return places
    .filter(({ first, lastMs, points }) => {
      // A sender that reports changes only sends few frames, but what stays is in all of them.
      const isInAll = points.length >= frames.filter(({ stream }) => stream === first.stream).length;
      return isInAll || (points.length >= MIN_SIGHTINGS && lastMs - first.tMs >= MIN_SPAN * watchMs);
    })
    .map(({ first, points, girths }) => {
      const at = centroid(points);
      const radius = MARGIN + Math.max(...points.map((point) => distance(point, at)));
      return { from: first.sender, at, radius, girth: quantile(girths, 0.5) };
    });
}

/** Those of the places that lie like the cubes of a token. */
export function findCubes<T extends Pick<Place, 'at' | 'girth'>>(places: readonly T[]): T[] {
  if (places.length > MAX_SEARCHED) return [];
  return PITCHES.flatMap((pitch) => {
    const fitting = places.filter(({ girth }) => {
      const pitches = (1000 * girth) / pitch;
      return girth === 0 || (pitches > CUBE_PITCHES.least && pitches < CUBE_PITCHES.most);
    });
    return STRETCHES.flatMap((stretch) => {
      const byBlob = new Map(
        fitting.map((place) => [bareBlob([1000 * place.at[0] * stretch, (1000 * place.at[1]) / stretch]), place]),
      );
      const tokens = recognise([...byBlob.keys()], { pitchMm: pitch, toleranceMm: TOLERANCE_PITCHES * pitch });
      return tokens.flatMap(({ blobs }) => blobs.flatMap((blob) => byBlob.get(blob) ?? []));
    });
  });
}

/** Finds what stays on a table that should be empty. A forgotten token sets `hasToken`, and is not a reflection. */
export function findReflections(
  frames: readonly RawFrame[],
  watchMs: number,
): { reflections: Reflection[]; hasToken: boolean } {
  const places = findPlaces(frames, watchMs);
  const cubes = findCubes(places);
  return {
    reflections: places.filter((place) => !cubes.includes(place)).map(({ girth, ...reflection }) => reflection),
    hasToken: cubes.length > 0,
  };
}

/** A reflection is still there if it has shown in half of this many latest seconds. */
const WATCHED_SECONDS = 20;

/** Goes on watching the reflections that were found. One that does not stay was a cup or a hand, since taken away. */
export interface ReflectionWatch {
  see(frames: readonly RawFrame[], tMs: number): void;
  hasGone(mask: Mask): boolean;
}

export function watchReflections(reflections: readonly Reflection[], seen: readonly RawFrame[]): ReflectionWatch {
  const newest = new Map(seen.map((frame) => [frame.stream, frame]));
  /** For each second of the clock, the reflections that showed in it. */
  const seconds = new Map<number, Set<Reflection>>();
  const shows = ({ sender, points }: RawFrame, { from, at, radius }: Reflection): boolean =>
    sameSender(sender, from) && points.some((point) => distance(point.at, at) <= radius + SAME_PLACE);
  return {
    see(frames, tMs) {
      const second = Math.floor(tMs / 1000);
      const shown = seconds.get(second) ?? new Set();
      seconds.set(second, shown).delete(second - WATCHED_SECONDS);
      for (const frame of frames) newest.set(frame.stream, frame);
      for (const frame of [...frames, ...newest.values()])
        for (const reflection of reflections) if (shows(frame, reflection)) shown.add(reflection);
    },
    hasGone({ at }) {
      const reflection = reflections.find((other) => distance(other.at, at) === 0);
      if (!reflection) return false;
      return [...seconds.values()].filter((shown) => shown.has(reflection)).length < seconds.size / 2;
    },
  };
}
