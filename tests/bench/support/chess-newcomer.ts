// A model of somebody who has just had the lesson of Optical Chess.

import {
  after,
  isInCheck,
  legalMoves,
  MAX_PLIES,
  moverOf,
  played,
  startPosition,
  winnerOf,
} from '../../../shared/games/optical-chess/board.ts';
import { timesSeen } from '../../../shared/games/optical-chess/chess.ts';
import { chooseMove } from '../../../shared/games/optical-chess/search.ts';
import { chance, createRandom, pick } from '../../../shared/random.ts';

const SEES_CHECK = 0.5;

/** It plans nothing: half of the time it gives any check that there is, and otherwise it moves at random. */
function newcomersMove(position, random) {
  const moves = legalMoves(position);
  const checks = moves.filter((move) => after(position, move, isInCheck));
  return pick(random, checks.length > 0 && chance(random, SEES_CHECK) ? checks : moves);
}

function botsMove(position, skill, random, history) {
  const thinking = chooseMove(position, skill, random, (next) => timesSeen(history, next) > 0);
  for (let thought = thinking.next(); ; thought = thinking.next()) if (thought.done) return thought.value;
}

/** The winner of a game in which the newcomer has seat 0, or null for a draw. */
export function playNewcomer(skill, seed) {
  const random = createRandom(seed);
  const history = [];
  let position = startPosition();
  while (winnerOf(position) === null && position.ply < MAX_PLIES) {
    const move = moverOf(position) === 0 ? newcomersMove(position, random) : botsMove(position, skill, random, history);
    history.push(position);
    position = played(position, move);
  }
  return winnerOf(position);
}
