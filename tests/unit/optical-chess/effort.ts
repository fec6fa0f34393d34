// Measures how hard a puzzle's known solution is to lay out.

import { isLit, trace } from '../../../shared/games/optical-chess/optics.ts';
import { SHELF_Y } from '../../../shared/games/optical-chess/puzzle-parts.ts';

export function isSolved(parts) {
  const rays = trace(parts);
  return parts.every((part, index) => part.kind !== 'target' || isLit(rays, part, index));
}

const shifted = (part, x, y) => ({ ...part, at: [part.at[0] + x, part.at[1] + y] });
/** Each way in which a part can be off, with the whole range that a player has to choose from. */
const AXES = [
  { range: 1000, nudge: (part, off) => shifted(part, off, 0) },
  { range: SHELF_Y, nudge: (part, off) => shifted(part, 0, off) },
  { range: Math.PI, nudge: (part, off) => ({ ...part, angle: part.angle + off }) },
];
const HALVINGS = 10;

/** How far one can go from 0 towards `limit` while `holds` is true. */
function slack(holds, limit) {
  let [good, bad] = [0, limit];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (good + bad) / 2;
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return Math.abs(good);
}

/** In bits: for each part and axis, how often the range must be halved to come down to the slack that it has. */
export function effortOf({ fixed, loose }) {
  const bits = loose.flatMap((part, index) =>
    AXES.map(({ range, nudge }) => {
      const holds = (off) => isSolved([...fixed, ...loose.with(index, nudge(part, off))]);
      return Math.log2(range / (slack(holds, range / 2) + slack(holds, -range / 2)));
    }),
  );
  return bits.reduce((sum, some) => sum + some);
}
