import {
  between,
  carry,
  type Hand,
  lay,
  lift,
  type Pose,
  poseFromSheet,
  type Script,
  turnBetween,
} from '../../game-kit/index.ts';
import type { Bench } from './bench.ts';
import { puzzlesOn } from './bench-layout.ts';
import { facingSheet } from './layout.ts';

const PACE = { mmPerS: 330, radiansPerS: 1.6 };
const PAUSE_MS = 500;

function* movePart(first: Bench, hand: Hand, from: Pose, to: Pose): Script<Bench, Bench> {
  const table = facingSheet(first.setup);
  lay(hand, 'O', poseFromSheet(table, from));
  const state = yield* carry(
    first,
    hand,
    poseFromSheet(table, { at: to.at, angle: from.angle + turnBetween(from.angle, to.angle) }),
    PACE,
  );
  const after = yield state.timeMs + PAUSE_MS;
  lift(hand);
  return after;
}

/** Lays out each puzzle's known solution with a token, or toys with the parts on the free bench. */
export function* playBench(first: Bench, hand: Hand): Script<Bench> {
  const puzzles = puzzlesOn(first.setup);
  for (let state = first; ; state = yield state.timeMs + 2 * PAUSE_MS) {
    const { puzzle, litMs } = state;
    const loose = state.parts.filter(({ isLoose }) => isLoose);
    for (const [index, { at, angle }] of litMs === null ? loose.entries() : []) {
      const toyed = {
        at: [between(hand.random, 200, 900), between(hand.random, 100, 600)],
        angle: between(hand.random, -3, 3),
      } as const;
      if (state.puzzle === puzzle)
        state = yield* movePart(state, hand, { at, angle }, puzzles[puzzle ?? -1]?.loose[index] ?? toyed);
    }
  }
}
