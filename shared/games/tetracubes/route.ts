// The turns and the drag that take a piece to a place. The bots follow them, and the teaching hand shows them.
import type { Vec } from '../../game-kit/index.ts';
import type { Cell } from './cubes.ts';
import { cellsOf, type Piece, turned } from './pit.ts';
import { cornerOf, formOf } from './plan.ts';
import { asSeen, TURN_AXES } from './play.ts';
import { type Tetracubes, TURNS, type Turn } from './state.ts';

/** The first of the fewest turns that give the piece the target's form. None if it has that form, or cannot get it. */
export function nextTurn(
  { pit, camera }: Tetracubes,
  start: Piece,
  target: readonly Cell[],
  turns: readonly Turn[] = TURNS,
): Turn | undefined {
  const wanted = formOf(target);
  const reached = new Map<string, { piece: Piece; first?: Turn }>([[String(start.cubes), { piece: start }]]);
  for (const { piece, first } of reached.values()) {
    if (formOf(piece.cubes) === wanted) return first;
    for (const name of turns) {
      const next = turned(pit, piece, asSeen(camera, TURN_AXES[name]));
      if (next && !reached.has(String(next.cubes)))
        reached.set(String(next.cubes), { piece: next, first: first ?? name });
    }
  }
  return undefined;
}

/** How many cells the target lies to the player's right, and towards the player. */
export function wayTo({ camera }: Tetracubes, piece: Piece, target: readonly Cell[]): Vec {
  const [from, to] = [cornerOf(cellsOf(piece)), cornerOf(target)];
  const along = (direction: Cell): number => {
    const [x, , z] = asSeen(camera, direction);
    return x * (to[0] - from[0]) + z * (to[2] - from[2]);
  };
  return [along([1, 0, 0]), along([0, 0, 1])];
}
