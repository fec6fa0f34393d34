import type { Skill } from '../../game-kit/index.ts';
import type { Weights } from './bot-judge.ts';

/** How one kind of player goes about a placement. */
export interface Temper {
  /** The time that it takes to notice a piece, find its token and bring that over. */
  fetchMs: number;
  /** The time for which the token rests on the piece before it moves. */
  aimMs: number;
  mmPerS: number;
  radiansPerS: number;
  /** The share of placements that are off by a cell or a turn. */
  slips: number;
  /** How far its opinion of a placement strays, in the units of `weights`. */
  doubt: number;
  weights: Weights;
  /** Whether it allows for pieces that have not settled yet, and so looks ahead. */
  foresees: boolean;
  /** The time that it takes to notice a banked special. */
  fireMs: number;
}

const DELLACHERIE: Weights = { height: 1, cleared: 1, rowChanges: 1, columnChanges: 1, holes: 4, wells: 1 };

export const TEMPERS: Record<Skill, Temper> = {
  /** The thesis's testers: five seconds a placement, one in six of them off, and an eye only for a low, snug fit. */
  novice: {
    fetchMs: 2100,
    aimMs: 500,
    mmPerS: 300,
    radiansPerS: 3,
    slips: 1 / 6,
    doubt: 0.5,
    weights: { height: 2, cleared: 1, rowChanges: 0.5, columnChanges: 0.5, holes: 3, wells: 0.2 },
    foresees: false,
    fireMs: 9000,
  },
  regular: {
    fetchMs: 1500,
    aimMs: 300,
    mmPerS: 450,
    radiansPerS: 5,
    slips: 1 / 16,
    doubt: 0.5,
    weights: DELLACHERIE,
    foresees: true,
    fireMs: 4000,
  },
  expert: {
    fetchMs: 1000,
    aimMs: 150,
    mmPerS: 650,
    radiansPerS: 7,
    slips: 1 / 100,
    doubt: 0,
    weights: DELLACHERIE,
    foresees: true,
    fireMs: 1200,
  },
};
