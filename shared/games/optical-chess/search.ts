import { chance, gaussian, type Random, type Skill } from '../../game-kit/index.ts';
import {
  actionsOf,
  after,
  follow,
  isInCheck,
  isMate,
  isWon,
  KING,
  legalMoves,
  type Move,
  mirrorsLeft,
  moverOf,
  type Position,
  pieceOf,
  played,
  SIDE,
} from './board.ts';

interface Strength {
  /** It sees its own mates, and the other's, of up to this many moves. */
  attack: number;
  defence: number;
  /** How often it looks for a mate at all. When it does not, it is kind, and gives none by chance either. */
  alertness: number;
  /** How far its opinion of a move strays, in mirrors. */
  doubt: number;
}

const STRENGTHS: Record<Skill, Strength> = {
  novice: { attack: 1, defence: 0, alertness: 0.05, doubt: 3 },
  regular: { attack: 2, defence: 1, alertness: 1, doubt: 1 },
  expert: { attack: 3, defence: 2, alertness: 1, doubt: 0.2 },
};

/** What a check and an opening are worth, measured in spare mirrors, as those are what answers a check. */
const WORTH = { check: 0.9, opening: 0.8 };
/** A search pauses after this many positions, and gives up after this many pauses. */
const SLICE = 120;
const MAX_SLICES = { attack: 8, defence: 12 };

type Search<T> = Generator<void, T>;

/** How many of the four lines out of a seat's king reach the rim by way of a mirror. A laser there would give check. */
function openings({ cells }: Position, seat: number): number {
  const king = cells.indexOf(pieceOf(seat, KING));
  if (king < 0) return 0;
  return [1, -1, SIDE, -SIDE]
    .map((step) => follow(cells, king, step))
    .filter(({ end, turns }) => turns > 0 && !cells[end]).length;
}

/** How good a position is for the seat that has just moved. */
function worthOf(position: Position): number {
  const [other, own] = [moverOf(position), 1 - moverOf(position)];
  const mirrors = mirrorsLeft(position.cells, own) - mirrorsLeft(position.cells, other);
  return (
    mirrors +
    WORTH.opening * (openings(position, other) - openings(position, own)) +
    (isInCheck(position) ? WORTH.check : 0)
  );
}

interface Budget {
  positions: number;
  limit: number;
}

/** A move that mates within `moves` by checks alone. Null if there is none, or if the budget ran out. */
function* findMate(position: Position, moves: number, budget: Budget): Search<Move | null> {
  for (const move of moves > 0 ? actionsOf(position) : []) {
    if (!after(position, move, (next) => isInCheck(next) && !isWon(next))) continue;
    if (++budget.positions > budget.limit) return null;
    if (budget.positions % SLICE === 0) yield;
    const checked = played(position, move);
    if (isMate(checked)) return move;
    let escapes = moves === 1;
    for (const reply of escapes ? [] : legalMoves(checked)) {
      escapes ||= !(yield* findMate(played(checked, reply), moves - 1, budget));
    }
    if (!escapes) return move;
  }
  return null;
}

/** Picks a move, pausing now and then so that input is never kept waiting. `isRepeat` names moves that head for a draw. */
export function* chooseMove(
  position: Position,
  skill: Skill,
  random: Random,
  isRepeat: (next: Position) => boolean,
): Search<Move | undefined> {
  const { attack, defence, alertness, doubt } = STRENGTHS[skill];
  const attacking = { positions: 0, limit: SLICE * MAX_SLICES.attack };
  const isAlert = chance(random, alertness);
  for (let moves = 1; moves <= attack && isAlert; moves++) {
    const mate = yield* findMate(position, moves, attacking);
    if (mate) return mate;
  }
  const isShunned = (next: Position): boolean => isRepeat(next) || (!isAlert && isMate(next));
  const ranked = legalMoves(position)
    .map((move) => ({
      move,
      worth: after(position, move, (next) => worthOf(next) - (isShunned(next) ? 100 : 0)) + doubt * gaussian(random),
    }))
    .sort((a, b) => b.worth - a.worth);
  const defending = { positions: 0, limit: SLICE * MAX_SLICES.defence };
  for (const { move } of ranked) if (!(yield* findMate(played(position, move), defence, defending))) return move;
  return ranked[0]?.move;
}
