// Where a headset's wearer stands in the arena: on foot in the real play area, or by stick from a starting place.
import { distance, heading, scale, turnBetween, type Vec } from '../../../game-kit/index.ts';
import { HEIGHTS } from '../players.ts';
import { flat, type Pose3 } from '../space.ts';
import { chain, type Placement, pinning, placeFlat, placePose, UNMOVED } from './placement.ts';
import { fitPlayArea, fitRoundOrigin } from './play-area.ts';

const HALF_TURN: Placement = { ...UNMOVED, angle: Math.PI };

export interface Footing {
  /** Takes the headset's coordinates to the arena's. */
  toArena: Placement;
  /** The half sizes of the play area round the arena's origin. Null for somebody who moves by stick. */
  area: Vec | null;
}

/** What a footing is made from. All but `standAt` is in the headset's coordinates. */
export interface Ground {
  head: Pose3;
  /** Empty if the headset knows of none. */
  boundary: readonly Vec[];
  isSeated: boolean;
  /** Null unless the headset is aligned with others. */
  toRoom: Placement | null;
  /** The place and the facing in the arena to keep to, as far as the real room leaves a choice. */
  standAt: { at: Vec; yaw: number };
}

export const facingMiddle = (at: Vec): Ground['standAt'] => ({ at, yaw: heading(scale(at, -1)) });

/** The footing on which a placement that is already given lets its wearer walk, if the boundary leaves room. */
export function walkingWith(toArena: Placement, boundary: readonly Vec[]): Footing | null {
  const area = fitRoundOrigin(boundary.map((point) => placeFlat(toArena, point)));
  return area && { toArena, area };
}

function walkingAlone({ head, boundary, standAt }: Ground): Footing | null {
  const fit = fitPlayArea(boundary);
  if (!fit) return null;
  // A rectangle fits either way round. The one that changes less is taken, with a radian counted as a metre.
  const changeOf = (placement: Placement): number => {
    const { at, yaw } = placePose(placement, head);
    return distance(flat(at), standAt.at) + Math.abs(turnBetween(yaw, standAt.yaw));
  };
  const turned = chain(fit.placement, HALF_TURN);
  return { toArena: changeOf(turned) < changeOf(fit.placement) ? turned : fit.placement, area: fit.half };
}

/** A seated head is lifted to a standing one's height, or it would count as ducking all the time. */
function byStick({ head, isSeated, toRoom, standAt }: Ground): Footing {
  const lift = isSeated ? HEIGHTS.eye - head.at[1] : (toRoom?.lift ?? 0);
  return { toArena: pinning(flat(head.at), standAt.at, standAt.yaw - head.yaw, lift), area: null };
}

export function findFooting(ground: Ground): Footing {
  if (ground.isSeated) return byStick(ground);
  return (ground.toRoom ? walkingWith(ground.toRoom, ground.boundary) : walkingAlone(ground)) ?? byStick(ground);
}
