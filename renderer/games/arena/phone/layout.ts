import { scale, type Vec } from '../../../../shared/game-kit/index.ts';
import type { Viewport } from '../../../game-kit/index.ts';

/** The radar's size as a share of a square as large as the screen. It grows while the weapon points behind. */
const RADAR = { size: [0.28, 0.21], behind: 1.3, marginPx: 8 } as const;

/** The gun radar lies in the top right corner. */
export function radarIn([width, height]: Vec, isBehind: boolean): Viewport {
  const size = scale(RADAR.size, Math.sqrt(width * height) * (isBehind ? RADAR.behind : 1));
  return { at: [width - RADAR.marginPx - size[0] / 2, RADAR.marginPx + size[1] / 2], angle: 0, size };
}

/** Where the stick is shown while no thumb is on it. */
export const stickRestIn = ([, height]: Vec): Vec => [76, height - 84];
