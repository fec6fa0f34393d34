import { scale, type Vec } from '../../../../shared/game-kit/index.ts';
import type { Viewport } from '../../../game-kit/index.ts';

/** The radar's size as a share of the screen's shorter side, while the weapon points ahead and while it points behind. */
const RADAR = { size: [0.36, 0.27], behind: 1.55, marginPx: 8 } as const;

/** The gun radar lies in the top right corner. */
export function radarIn([width, height]: Vec, isBehind: boolean): Viewport {
  const size = scale(RADAR.size, Math.min(width, height) * (isBehind ? RADAR.behind : 1));
  return { at: [width - RADAR.marginPx - size[0] / 2, RADAR.marginPx + size[1] / 2], angle: 0, size };
}

/** Where the stick is shown while no thumb is on it. */
export const stickRestIn = ([, height]: Vec): Vec => [76, height - 84];
