// The wand as a weapon of a hand's size, and a small block for the other hand.
import type { Point, Pose3 } from '../../../../shared/games/arena/space.ts';
import { type Blocks, WHITE } from '../../../game-kit/index.ts';
import { offset, turnOf } from '../poses.ts';

const STEEL = '#39458f';
/** After a shot the muzzle glows and the barrel slides back by `metres`, for `ms`. The view itself is never kicked. */
const RECOIL = { ms: 140, metres: 0.018 };
const BEAM_WIDTH = 0.003;

/** In metres from the muzzle, with -z ahead. A part without a colour takes the player's. */
const PARTS: { at: Point; size: Point; colour?: string; brightness: number; slides?: boolean; pitch?: number }[] = [
  { at: [0, 0, 0.03], size: [0.022, 0.022, 0.08], colour: STEEL, brightness: 1.6, slides: true },
  { at: [0, 0, 0.005], size: [0.034, 0.034, 0.008], brightness: 1.7, slides: true },
  { at: [0, 0, 0.028], size: [0.034, 0.034, 0.008], brightness: 1.7, slides: true },
  { at: [0, -0.003, 0.1], size: [0.042, 0.046, 0.1], colour: STEEL, brightness: 1.4 },
  { at: [0, 0.002, 0.1], size: [0.047, 0.012, 0.075], brightness: 1.8 },
  { at: [0, 0.023, 0.105], size: [0.012, 0.008, 0.07], brightness: 1.6 },
  { at: [0, -0.062, 0.138], size: [0.028, 0.09, 0.036], colour: STEEL, brightness: 1.1, pitch: -0.3 },
];

export function showWeapon(blocks: Blocks, wand: Pose3, colour: string, sinceShotMs: number): void {
  const turn = turnOf(wand);
  const kick = Math.max(0, 1 - sinceShotMs / RECOIL.ms);
  for (const { at, size, brightness, slides, pitch, ...part } of PARTS) {
    const place = offset(wand.at, turn, [at[0], at[1], at[2] + (slides ? kick * RECOIL.metres : 0)]);
    const own = pitch ? turnOf({ yaw: -Math.PI / 2, pitch, roll: 0 }).premultiply(turn) : turn;
    blocks.add(place, size, part.colour ?? colour, brightness, own);
  }
  if (kick > 0) blocks.add(offset(wand.at, turn, [0, 0, -0.02]), 0.035 * kick, WHITE, 3, turn);
}

/** A thin ray from the muzzle, for pointing at a board or at the lesson's target. */
export function showBeam(blocks: Blocks, wand: Pose3, metres: number, colour: string, isBold = false): void {
  const [turn, width] = [turnOf(wand), isBold ? 4 * BEAM_WIDTH : BEAM_WIDTH];
  blocks.add(offset(wand.at, turn, [0, 0, -metres / 2]), [width, width, metres], colour, 3, turn);
}

export function showOtherHand(blocks: Blocks, hand: Pose3, colour: string): void {
  const turn = turnOf(hand);
  blocks.add(offset(hand.at, turn, [0, -0.02, 0.07]), [0.04, 0.05, 0.08], STEEL, 1.4, turn);
  blocks.add(offset(hand.at, turn, [0, -0.02, 0.025]), [0.03, 0.035, 0.012], colour, 1.7, turn);
}
