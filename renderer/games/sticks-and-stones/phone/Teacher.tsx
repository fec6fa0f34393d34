// The wordless lesson. A hand shows each move until the player has made it, and later to whoever waits.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Area, add, clamp, scale, sub, type Vec } from '../../../../shared/game-kit/index.ts';
import { canDrawStone } from '../../../../shared/games/sticks-and-stones/actions.ts';
import { heldStones } from '../../../../shared/games/sticks-and-stones/gestures.ts';
import { PEBBLE, STONE_OFFSET } from '../../../../shared/games/sticks-and-stones/lesson.ts';
import { Hand, type Move, seatColour } from '../../../game-kit/index.ts';
import { NUDGE_AFTER_MS, pullAtFoe } from '../moves.ts';
import { usePhone } from './context.ts';
import { dragFor } from './fingers.ts';
import { isPlaying, type Phone } from './phone.ts';

export const LESSON = ['stone', 'throw', 'walk'] as const;

const HAND_SIZE = 0.7;
/** The hand keeps this far from the window's edges, in pixels. */
const MARGIN_PX = 30;
const WALK_AHEAD = 110;
const RAMP: Vec[] = [
  [20, -4],
  [150, -70],
];
const LOOK_MS = 50;

/** The move that the player should make next, if it is their turn. */
export function nextStep(phone: Phone): (typeof LESSON)[number] | 'ramp' | null {
  const { state } = phone.prediction;
  if (state.phase !== 'turn' || !isPlaying(phone)) return null;
  if (phone.isRamping) return 'ramp';
  if (heldStones(state).length > 0) return 'throw';
  if (phone.learnt.has('throw') && !phone.learnt.has('walk')) return 'walk';
  return canDrawStone(state) ? 'stone' : null;
}

/** Shifts a path as little as it takes to lie within the window. */
function keptIn({ at, size }: Area, path: Vec[]): Vec[] {
  const half = sub(scale(size, 0.5), [MARGIN_PX, MARGIN_PX]);
  const shift = (axis: 0 | 1): number => {
    const places = path.map((px) => px[axis] - at[axis]);
    return clamp(0, -half[axis] - Math.min(...places), half[axis] - Math.max(...places));
  };
  return path.map((px) => add(px, [shift(0), shift(1)]));
}

function moveFor(phone: Phone): Move | null {
  const { prediction, projection, window, finger, learnt, touchedMs } = phone;
  const { state, seat } = prediction;
  const [step, self, [stone]] = [nextStep(phone), state.avatars[seat], heldStones(state)];
  const isWatching = state.stones.some((one) => one.seat === seat && one.movingMs !== null);
  if (!step || !self || !projection || finger || isWatching) return null;
  if (learnt.has(step) && performance.now() - touchedMs < NUDGE_AFTER_MS) return null;
  const beside = ([x, y]: Vec): Vec => projection.toScreen(add(self.at, [x * self.facing, y]));
  if (step === 'walk') return { kind: 'tap', at: keptIn(window, [beside([WALK_AHEAD, -20])])[0] as Vec };
  if (step === 'ramp') return { kind: 'drag', path: keptIn(window, RAMP.map(beside)) };
  if (!stone)
    return {
      kind: 'drag',
      path: keptIn(
        window,
        PEBBLE.map((corner) => add(beside(STONE_OFFSET), corner)),
      ),
    };
  const from = projection.toScreen(stone.at);
  return { kind: 'drag', path: keptIn(window, [from, add(from, dragFor(projection, from, pullAtFoe(state, stone)))]) };
}

export function Teacher(): JSX.Element | null {
  const phone = usePhone();
  const [move, setMove] = useState<Move | null>(null);
  // The field moves under the hand as the view or the camera does.
  useEffect(() => {
    const timer = setInterval(() => setMove(moveFor(phone)), LOOK_MS);
    return () => clearInterval(timer);
  }, [phone]);
  return move && <Hand key={nextStep(phone)} move={move} zoom={HAND_SIZE} accent={seatColour(phone.guest.seat)} />;
}
