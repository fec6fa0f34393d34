// The pictures under one light: its ground, and the things that it showed last.
import type { Grey } from '../sketch/picture.ts';
import { type Card, findCards } from './cards.ts';
import { paintOutWood } from './first-picture.ts';
import type { Followed } from './follow.ts';
import { createGround, exposureOf, fitLight, type Ground } from './ground.ts';
import { createJudge, isFingertip, type Judge, learnTouches, limitsOf, polarityOf, voteOnPolarity } from './judge.ts';
import { cover, createLearning, type Learning, learn } from './learning.ts';
import { createScan, findSeeds, pixelNoise, type Scan, scanPicture } from './scan.ts';
import { findThings, leastDropOf } from './search.ts';
import type { Thing } from './things.ts';
import type { Tuning } from './tuning.ts';

/** A fingertip teaches the judge once it has been seen in this many pictures, which a glint is not. */
const LASTING_PICTURES = 4;
/** No finger lies still for this long. Such a spot is a new reflection, and the ground may learn it. */
const STILL_SPOT_MS = 120_000;
/** The ground is kept as it is this far round a thing's middle, in its lengths. */
const COVER_REACH = 0.8;
/** A card that cannot be read is taken to lie in its place for this long, so that its print does not turn into touches. */
const UNREAD_CARD_MS = 150;

export interface Channel {
  ground: Ground;
  scan: Scan;
  learning: Learning;
  judge: Judge;
  /** Where cards were read last, and when. */
  recentCards: (Card & { tMs: number })[];
}

const isAt = (a: Card, b: Card): boolean => Math.hypot(a.x - b.x, a.y - b.y) < a.length / 2;

export const mmPerPxOf = ({ width, height }: Pick<Grey, 'width' | 'height'>, { viewMm }: Tuning): number =>
  Math.sqrt((viewMm[0] * viewMm[1]) / (width * height));

/** `isBare`: the picture is known to show nothing but the table. */
export function createChannel(picture: Grey, tuning: Tuning, isBare: boolean): Channel {
  const ground = createGround(picture, mmPerPxOf(picture, tuning), tuning.cubeMm);
  if (!isBare) paintOutWood(ground, picture, tuning.cubeMm);
  return { ground, scan: createScan(ground), learning: createLearning(ground), judge: createJudge(), recentCards: [] };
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

/** Finds what lies on the table. `before` is what the last picture under this light showed. */
export function look(channel: Channel, picture: Grey, before: Seen, tMs: number, tuning: Tuning): Found {
  const { ground, scan, judge } = channel;
  fitLight(ground, picture);
  scanPicture(scan, ground, picture);
  const cards = findCards(picture, ground, scan);
  channel.recentCards = [
    ...cards.map((card) => ({ ...card, tMs })),
    ...channel.recentCards.filter((old) => tMs - old.tMs < UNREAD_CARD_MS && !cards.some((card) => isAt(old, card))),
  ];
  const limits = limitsOf(judge, exposureOf(ground), pixelNoise(scan), tuning.thresholds);
  const expected = before.things.map(({ nextX, nextY, thing }) => ({
    x: nextX,
    y: nextY,
    sign: thing.sign,
    height: thing.contrast,
  }));
  const seeds = findSeeds(scan, ground, Math.max(leastDropOf(limits), limits.contrast / 2) / 2, polarityOf(judge));
  const things = findThings(
    { picture, ground },
    { expected, seeds, taken: channel.recentCards },
    limits,
    tuning.cubeMm,
  );
  voteOnPolarity(judge, things);
  return { things: things.filter(({ sign }) => sign === polarityOf(judge)), cards };
}

/** Learns the ground and the usual touch from a picture that has been looked at. */
export function remember(channel: Channel, picture: Grey, { things, cards }: Seen, tMs: number): void {
  const { ground, scan, learning, judge } = channel;
  const held = things.filter(({ thing, rest }) => !isFingertip(thing) || tMs - rest.tMs <= STILL_SPOT_MS);
  for (const { thing } of [...held, ...cards]) {
    const { x, y } = thing;
    const reach = COVER_REACH * thing.length;
    cover(learning, { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, tMs);
  }
  const lasting = held.filter(({ thing, age }) => isFingertip(thing) && age >= LASTING_PICTURES);
  learnTouches(
    judge,
    exposureOf(ground),
    lasting.map(({ thing }) => thing),
  );
  learn(learning, ground, scan, picture, tMs);
}
