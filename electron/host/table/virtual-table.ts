import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { approach, type Pose, type Vec } from '../../../shared/geometry.ts';
import { cellCentres, type Shape } from '../../../shared/shapes.ts';

/** A token follows the mouse no faster than this, since the tracking would take a jump for a different token. */
const MAX_MM_PER_S = 1600;
const MAX_RADIANS_PER_S = 9;

interface VirtualToken {
  pose: Pose;
  target: Pose;
  lifting: boolean;
}

export type VirtualTable = Map<Shape, VirtualToken>;

export function carry(table: VirtualTable, shape: Shape, pose: Pose | null): void {
  const token = table.get(shape);
  if (pose) table.set(shape, { pose: token && !token.lifting ? token.pose : pose, target: pose, lifting: false });
  else if (token) token.lifting = true;
}

/** What a camera would see one tick later. A token that was let go finishes its way before it is lifted. */
export function nextCubes(table: VirtualTable, pitchMm: number): Vec[] {
  for (const [shape, token] of table) {
    if (token.lifting && token.pose === token.target) table.delete(shape);
    token.pose = approach(
      token.pose,
      token.target,
      (MAX_MM_PER_S * TICK_MS) / 1000,
      (MAX_RADIANS_PER_S * TICK_MS) / 1000,
    );
  }
  return [...table].flatMap(([shape, { pose }]) => cellCentres(shape, pose, pitchMm));
}
