// Tells a headset that lies on a shelf from one that is worn. Labs often switch off the sensor that would say so.
import { distance, turnBetween } from '../../../game-kit/index.ts';
import { flat, type Pose3 } from '../space.ts';

/** No head stays within these metres and radians for this long. */
export const REST = { ms: 60_000, metres: 0.01, radians: 0.03 };

/** The pose that the head has kept, and since when. */
export interface Rest {
  head: Pose3;
  sinceMs: number;
}

export function noteRest(rest: Rest | null, head: Pose3, nowMs: number): Rest {
  const isKept =
    rest &&
    distance(flat(rest.head.at), flat(head.at)) < REST.metres &&
    Math.abs(turnBetween(rest.head.yaw, head.yaw)) < REST.radians;
  return isKept ? rest : { head, sinceMs: nowMs };
}
