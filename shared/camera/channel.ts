// The pictures under one light: its ground, and the things that it showed last.
import type { Grey } from '../sketch/picture.ts';
import { type Card, findCards, type RecentCard, recallCards } from './cards.ts';
import { paintOutWood } from './first-picture.ts';
import type { Followed } from './follow.ts';
import { createGround, exposureOf, fitLight, type Ground } from './ground.ts';
import {
  createJudge,
  isDoubtful,
  type Judge,
  type Limits,
  learnTouches,
  limitsOf,
  polarityOf,
  voteOnPolarity,
} from './judge.ts';
import { type Lead, leadsFrom } from './leads.ts';
import { cover, createLearning, type Learning, learn } from './learning.ts';
import { createScan, findSeeds, pixelNoise, type Scan, scanPicture } from './scan.ts';
import { findThings, isExplained, isOnCard, searchFor } from './search.ts';
import type { Thing } from './things.ts';
import type { Tuning } from './tuning.ts';

/** A fingertip teaches the judge once it has been seen in this many pictures, which a glint is not. */
const LASTING_PICTURES = 4;
/** No finger lies still for this long. Such a spot is a new reflection, and the ground may learn it. */
const STILL_SPOT_MS = 120_000;
/** The ground is kept as it is this far round a thing's middle, in its lengths. */
const COVER_REACH = 0.8;
/** How near and how soon a second picture must show a doubtful fingertip. */
const SECOND_SIGHT = { mm: 20, ms: 60 };

export interface Channel {
  ground: Ground;
  scan: Scan;
  learning: Learning;
  judge: Judge;
  leads: Lead[];
  /** The doubtful fingertips that the last picture was the first to show. */
  doubted: Thing[];
  recentCards: RecentCard[];
  lastMs: number;
}

export const mmPerPxOf = ({ width, height }: Pick<Grey, 'width' | 'height'>, { viewMm }: Tuning): number =>
  Math.sqrt((viewMm[0] * viewMm[1]) / (width * height));

/** `isBare`: the picture is known to show nothing but the table. */
export function createChannel(picture: Grey, tuning: Tuning, isBare: boolean): Channel {
  const ground = createGround(picture, mmPerPxOf(picture, tuning), tuning.cubeMm);
  if (!isBare) paintOutWood(ground, picture, tuning.cubeMm);
  return {
    ground,
    scan: createScan(ground),
    learning: createLearning(ground),
    judge: createJudge(),
    recentCards: [],
    doubted: [],
    leads: [],
    lastMs: -Infinity,
  };
}

/** What lies on the table in one picture. */
export interface Found {
  things: Thing[];
  cards: Card[];
}

/** The same, followed from picture to picture. */
export interface Seen {
  things: Followed<Thing>[];
  cards: Followed<Card>[];
}

/** Holds each doubtful fingertip back until a second picture shows it, unless the camera is too slow to wait for. */
function believed(channel: Channel, things: readonly Thing[], limits: Limits, tMs: number): Thing[] {
  const { leads, doubted, ground, lastMs } = channel;
  const mayWait = tMs - lastMs <= SECOND_SIGHT.ms;
  const reachPx = SECOND_SIGHT.mm / ground.mmPerPx;
  channel.lastMs = tMs;
  channel.doubted = things.filter(
    (thing) =>
      mayWait &&
      isDoubtful(thing, limits) &&
      ![...leads, ...doubted].some(({ x, y }) => Math.hypot(thing.x - x, thing.y - y) <= reachPx),
  );
  return things.filter((thing) => !channel.doubted.includes(thing));
}

/** Finds what lies on the table. `before` is what the last picture under this light showed. */
export function look(channel: Channel, picture: Grey, before: Seen, tMs: number, tuning: Tuning): Found {
  const { ground, scan, judge } = channel;
  fitLight(ground, picture);
  scanPicture(scan, ground, picture);
  const limits = limitsOf(judge, exposureOf(ground), pixelNoise(scan), tuning.thresholds);
  channel.leads = leadsFrom(before.things, channel.leads, ground.mmPerPx);
  const view = { picture, ground };
  const search = searchFor(view, channel.leads, limits, tuning.cubeMm);
  const known = findThings(view, channel.leads, search);
  const leastHeight = Math.max(search.leastDrop, limits.contrast / 2) / 2;
  const seeds = findSeeds(scan, ground, leastHeight, polarityOf(judge)).filter(
    (seed) => !isExplained(seed, known, view),
  );

  // Most pictures show only what was expected, and then there is no card to look for.
  const cards = seeds.length > 0 || channel.recentCards.length > 0 ? findCards(picture, ground, scan) : [];
  channel.recentCards = recallCards(channel.recentCards, cards, tMs);
  const freeSeeds = seeds.filter((seed) => !isOnCard(seed, channel.recentCards));
  const things = findThings(view, freeSeeds, search, known).filter((thing) => !isOnCard(thing, channel.recentCards));
  voteOnPolarity(judge, things);
  const ofPolarity = things.filter(({ sign }) => sign === polarityOf(judge));
  return { things: believed(channel, ofPolarity, limits, tMs), cards };
}

/** Learns the ground and the usual touch from a picture that has been looked at. */
export function remember(channel: Channel, picture: Grey, { things, cards }: Seen, tMs: number): void {
  const { ground, scan, learning, judge } = channel;
  const held = things.filter(({ thing, rest }) => !thing.isFingertip || tMs - rest.tMs <= STILL_SPOT_MS);
  for (const { thing } of [...held, ...cards]) {
    const { x, y } = thing;
    const reach = COVER_REACH * thing.length;
    cover(learning, { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, tMs);
  }
  const lasting = held.filter(({ thing, age }) => thing.isFingertip && age >= LASTING_PICTURES);
  learnTouches(
    judge,
    exposureOf(ground),
    lasting.map(({ thing }) => thing),
  );
  learn(learning, ground, scan, picture, tMs);
}
