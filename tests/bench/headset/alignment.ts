// Pairs of wearers with random origins touch the spots, and then report the same places in the room.
import { between, createRandom } from '../../../shared/random.ts';
import { poseAt, ROOM } from '../../support/headset.ts';
import { simulateWearer } from '../../support/wearer.ts';
import { type Figure, percentile } from '../support/figures.ts';

const PAIRS = 300;
/** In each frame, the tracked tip is off by up to this many metres along each axis. */
const SHAKE = 0.003;

/** Each pair's greatest disagreement over the room's corners, in mm. A tip misses its spot by up to `slip` metres. */
function disagreementsMm(apart, slip) {
  const random = createRandom(18);
  const within = (most) => between(random, -most, most);
  function cornersSeen() {
    const origin = { at: [within(3), within(3)], angle: within(Math.PI), lift: within(0.1) };
    const spots = [-1, 1].map((side) => [(side * apart) / 2 + within(slip), within(slip), within(slip)]);
    const player = simulateWearer({ origin, shake: () => within(SHAKE) }).setUp({ spots });
    return ROOM.map(([x, z]) => player.frame({ head: poseAt([x, 1.7, z]) }).action.inRoom);
  }
  return Array.from({ length: PAIRS }, () => {
    const [first, second] = [cornersSeen(), cornersSeen()];
    return (
      1000 * Math.max(...first.map((at, corner) => Math.hypot(...at.map((part, axis) => part - second[corner][axis]))))
    );
  });
}

export function measureAlignment(): Figure[] {
  const worst = (apart, slip) => ({ value: percentile(disagreementsMm(apart, slip), 100), unit: 'mm' });
  return [
    { name: 'Worst pair, spots 3 m apart, touched exactly', ...worst(3, 0), atMost: 10 },
    { name: 'Worst pair, spots 3 m apart, touched within 3 mm', ...worst(3, 0.003) },
    { name: 'Worst pair, spots 1.2 m apart, touched within 3 mm', ...worst(1.2, 0.003) },
    { name: 'Worst pair, spots 3 m apart, touched within 10 mm', ...worst(3, 0.01) },
  ];
}
