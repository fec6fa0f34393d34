import { SOLIDS, type Solid } from '../../../shared/games/tetracubes/cubes.ts';
import type { Turn } from '../../../shared/games/tetracubes/state.ts';
import { SHAPE_COLOURS } from '../../game-kit/index.ts';

/** The flat pieces keep the colours of their tokens. */
export const SOLID_COLOURS: Record<Solid, string> = {
  ...SHAPE_COLOURS,
  tripod: SHAPE_COLOURS.Z,
  left: SHAPE_COLOURS.J,
  right: '#a5f55a',
};

export const colourOfCube = (cube: number): string => SOLID_COLOURS[SOLIDS[cube - 1] as Solid] ?? '#7485c4';

export const TURN_COLOURS: Record<Turn, string> = { spin: '#3fd8ff', tip: '#ffb03a', roll: '#ff7ad9' };
