// Which hand is the wand, and what the two hands ask for together.
import { rotate, scale, sub, type Vec } from '../../../game-kit/index.ts';
import { flat, type Point, type Pose3 } from '../space.ts';
import type { Tilt } from './stick.ts';

/** A pinch that is dragged this many metres is a stick at full tilt. */
const DRAG_METRES = 0.12;

/** A controller or a tracked hand, in the headset's own coordinates. */
export interface Hand {
  side: 'left' | 'right' | 'none';
  /** Where it points from, and which way. */
  pose: Pose3;
  /** What touches a spot: a controller's nose, or the tip of the index finger. */
  tip: Point;
  /** The trigger is held, or the fingers pinch. */
  isPulled: boolean;
  /** A tracked hand has no stick. */
  stick: Vec | null;
  isJumpPressed: boolean;
  isMenuPressed: boolean;
}

export interface Hands {
  wandSide: Hand['side'];
  /** The hand that is the wand, and the other one. Each is null while the headset cannot see it. */
  wand: Hand | null;
  other: Hand | null;
  /** The wand's trigger went down in this frame. */
  hasClicked: boolean;
  pulledSides: Hand['side'][];
  /** Where the other hand began the pinch that stands in for a stick. */
  dragFrom: Point | null;
}

export const startHands = (): Hands => ({
  wandSide: 'right',
  wand: null,
  other: null,
  hasClicked: false,
  pulledSides: [],
  dragFrom: null,
});

/** The hand that last pulled its trigger is the wand. With `needsStick`, a bare other hand's pinch steers instead. */
export function takeHands(hands: Hands, seen: readonly Hand[], needsStick: boolean): void {
  const fresh = seen.filter(({ side, isPulled }) => isPulled && !hands.pulledSides.includes(side));
  const isWandSeen = seen.some(({ side }) => side === hands.wandSide);
  const claimant = fresh.find(({ stick }) => stick || !needsStick || !isWandSeen);
  // A controller that is alone is the wand at once. A bare hand is often alone only because the other is out of sight.
  const lone = seen.length === 1 && seen[0]?.stick ? seen[0] : undefined;
  hands.wandSide = (claimant ?? lone)?.side ?? hands.wandSide;
  hands.wand = seen.find(({ side }) => side === hands.wandSide) ?? null;
  hands.other = seen.find((hand) => hand !== hands.wand) ?? null;
  hands.hasClicked = fresh.some((hand) => hand === hands.wand);
  hands.pulledSides = seen.filter(({ isPulled }) => isPulled).map(({ side }) => side);
  const { other } = hands;
  hands.dragFrom = other?.isPulled && !other.stick ? (hands.dragFrom ?? other.pose.at) : null;
}

/** With two sticks, the wand's turns and the other walks. A single stick, or a dragged pinch, does both. */
export function tiltOf({ wand, other, dragFrom }: Hands, head: Pose3): Tilt {
  if (wand?.stick && other?.stick) return { walk: other.stick, turn: wand.stick[0] };
  const drag = dragFrom && other && scale(sub(flat(other.pose.at), flat(dragFrom)), 1 / DRAG_METRES);
  const [x, y] = drag ? rotate(drag, -head.yaw - Math.PI / 2) : (wand?.stick ?? other?.stick ?? [0, 0]);
  return { walk: [0, y], turn: x };
}

/** A button jumps, and so does a bare other hand that is raised over the head. */
export const asksToJump = ({ wand, other }: Hands, head: Pose3): boolean =>
  Boolean(wand?.isJumpPressed || other?.isJumpPressed || (other && !other.stick && other.pose.at[1] > head.at[1]));
