// Where to put a piece. The pit is judged by its surface, and pieces drop straight down.
import { type Cell, CUBES, plus, type Solid, turnedAbout } from './cubes.ts';
import { cellAt, type Pit } from './pit.ts';

/** What a placement costs for each buried cell, cube's height, step in the surface, and cube above the brim. */
const COST = { hole: 14, height: 0.8, step: 1, spill: 1000 };
/** So many of the best places are tried with the next piece. */
const SHORTLIST = 6;
const AXES: Cell[] = [
  [1, 0, 0],
  [0, 1, 0],
];

export function cornerOf(cells: readonly Cell[]): Cell {
  const least = (axis: 0 | 1 | 2): number => Math.min(...cells.map((cell) => cell[axis]));
  return [least(0), least(1), least(2)];
}

function cornered(cells: readonly Cell[]): Cell[] {
  const [x, y, z] = cornerOf(cells);
  return cells.map((cell) => plus(cell, [-x, -y, -z]));
}

/** Gives a key that is equal for sets of cells which differ only by a shift. */
export const formOf = (cells: readonly Cell[]): string => cornered(cells).map(String).sort().join(' ');

/** One orientation of a solid. */
interface Stance {
  cubes: Cell[];
  width: number;
  depth: number;
  columns: { x: number; z: number; bottom: number; top: number }[];
}

function stanceOf(cubes: Cell[]): Stance {
  const columns = cubes.flatMap(([x, y, z]) => {
    const heights = cubes.filter((cube) => cube[0] === x && cube[2] === z).map((cube) => cube[1]);
    return y === Math.min(...heights) ? { x, z, bottom: y, top: y + heights.length } : [];
  });
  const span = (axis: 'x' | 'z'): number => 1 + Math.max(...columns.map((column) => column[axis]));
  return { cubes, columns, width: span('x'), depth: span('z') };
}

const STANCES = new Map<Solid, Stance[]>();

export function stancesOf(solid: Solid): Stance[] {
  const known = STANCES.get(solid);
  if (known) return known;
  const forms = new Map([[formOf(CUBES[solid]), cornered(CUBES[solid])]]);
  for (const cubes of forms.values())
    for (const axis of AXES) {
      const next = cubes.map((cube) => turnedAbout(cube, axis));
      forms.set(formOf(next), cornered(next));
    }
  const stances = [...forms.values()].map(stanceOf);
  STANCES.set(solid, stances);
  return stances;
}

interface Surface extends Omit<Pit, 'cells'> {
  heights: number[];
}

interface Place {
  stance: Stance;
  at: Cell;
  cost: number;
}

function surfaceOf(pit: Pit): Surface {
  const heights = Array<number>(pit.side ** 2).fill(0);
  for (const [index, cube] of pit.cells.entries())
    if (cube) heights[index % heights.length] = cellAt(pit, index)[1] + 1;
  return { side: pit.side, depth: pit.depth, crumbles: pit.crumbles, heights };
}

/** How much the step to a neighbour grows when a column rises. A wall counts half, and is always higher. */
const stepChange = (from: number, to: number, other: number | undefined): number =>
  other === undefined ? (from - to) / 2 : Math.abs(to - other) - Math.abs(from - other);

/** Raises one column, and gives the change in the surface's steps. */
function raise({ side, heights }: Surface, x: number, z: number, to: number): number {
  const index = x + side * z;
  const from = heights[index] as number;
  heights[index] = to;
  return (
    stepChange(from, to, x > 0 ? heights[index - 1] : undefined) +
    stepChange(from, to, x < side - 1 ? heights[index + 1] : undefined) +
    stepChange(from, to, z > 0 ? heights[index - side] : undefined) +
    stepChange(from, to, z < side - 1 ? heights[index + side] : undefined)
  );
}

/** Drops a solid on the surface, which it changes. */
function settle(surface: Surface, stance: Stance, x: number, z: number): Place {
  const { side, heights } = surface;
  let y = 0;
  for (const one of stance.columns) y = Math.max(y, (heights[x + one.x + side * (z + one.z)] as number) - one.bottom);
  let cost = 0;
  for (const one of stance.columns) {
    const ground = heights[x + one.x + side * (z + one.z)] as number;
    const bottom = surface.crumbles ? ground : y + one.bottom;
    const top = bottom + one.top - one.bottom;
    cost += COST.hole * (bottom - ground);
    cost += (COST.height * (top ** 2 - bottom ** 2)) / 2 + COST.spill * Math.max(0, top - surface.depth);
    cost += COST.step * raise(surface, x + one.x, z + one.z, top);
  }
  return { stance, at: [x, y, z], cost };
}

function placesOn(surface: Surface, solid: Solid): Place[] {
  const { side, heights } = surface;
  const places: Place[] = [];
  const trial = { ...surface, heights: [...heights] };
  for (const stance of stancesOf(solid))
    for (let z = 0; z + stance.depth <= side; z++)
      for (let x = 0; x + stance.width <= side; x++) {
        places.push(settle(trial, stance, x, z));
        for (const one of stance.columns) {
          const index = x + one.x + side * (z + one.z);
          trial.heights[index] = heights[index] as number;
        }
      }
  return places;
}

const byCost = (a: Place, b: Place): number => a.cost - b.cost;
const cellsAt = ({ stance, at }: Place): Cell[] => stance.cubes.map((cube) => plus(at, cube));

/** The few best places, the best first. With a queue, each is judged by what it leaves for the next piece too. */
export function goodPlacements(pit: Pit, solid: Solid, [next]: readonly Solid[]): Cell[][] {
  const surface = surfaceOf(pit);
  const places = placesOn(surface, solid).sort(byCost).slice(0, SHORTLIST);
  if (next)
    for (const place of places) {
      const after = { ...surface, heights: [...surface.heights] };
      settle(after, place.stance, place.at[0], place.at[2]);
      place.cost += placesOn(after, next).reduce((least, { cost }) => Math.min(least, cost), Infinity);
    }
  return places.sort(byCost).map(cellsAt);
}

/** The cells where the expert would put the piece. */
export const bestPlacement = (pit: Pit, solid: Solid, queue: readonly Solid[]): Cell[] =>
  goodPlacements(pit, solid, queue)[0] ?? [];

/** The best of the places in which a flat piece needs no more than a spin. */
export function flatPlacement(pit: Pit, solid: Solid): Cell[] {
  const flat = placesOn(surfaceOf(pit), solid).filter(({ stance }) => stance.cubes.every(([, y]) => y === 0));
  const [best] = flat.sort(byCost);
  return best ? cellsAt(best) : [];
}
