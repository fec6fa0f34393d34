import { expect, test } from 'vitest';
import {
  beamOf,
  isMate,
  legalMoves,
  MIRRORS,
  played,
  startPosition,
} from '../../../shared/games/optical-chess/board.ts';
import { createRandom, pick } from '../../../shared/random.ts';

// A second version of the rules, on letters and coordinates. It shares no code with the first.
const lettersOf = ({ cells }) => cells.map((piece) => '.KLRFklrf'[piece]).join('');
const own = (seat, letter) => (seat ? letter.toLowerCase() : letter);
const put = (board, index, letter) => board.slice(0, index) + letter + board.slice(index + 1);
const within = (low, x, y) => x >= low && y >= low && x <= 8 - low && y <= 8 - low;

function beam(board, seat) {
  const start = board.indexOf(own(seat, 'L'));
  if (start < 0) return [];
  let [x, y] = [start % 9, Math.floor(start / 9)];
  let way = x === 0 ? 'E' : x === 8 ? 'W' : y === 0 ? 'S' : 'N';
  const path = [start];
  for (;;) {
    x += { E: 1, W: -1 }[way] ?? 0;
    y += { S: 1, N: -1 }[way] ?? 0;
    const letter = board[y * 9 + x].toUpperCase();
    if (!within(1, x, y) || letter === 'K') return [...path, y * 9 + x];
    if (letter === '.') continue;
    path.push(y * 9 + x);
    way = (letter === 'R' ? { E: 'N', N: 'E', W: 'S', S: 'W' } : { E: 'S', S: 'E', W: 'N', N: 'W' })[way];
  }
}

const hits = (board, seat) => beam(board, seat).length > 2 && board[beam(board, seat).at(-1)] === own(1 - seat, 'K');

function successors(board, seat) {
  const [king, laser, ...mirrors] = [...'KLRF'].map((letter) => own(seat, letter));
  const hasSpare = [...board].filter((letter) => mirrors.includes(letter)).length < MIRRORS;
  const boards = [...board].flatMap((letter, index) => {
    const [x, y] = [index % 9, Math.floor(index / 9)];
    if (!board.includes(king)) return letter === '.' && within(2, x, y) ? put(board, index, king) : [];
    if (letter === laser) return put(board, index, '.');
    if (mirrors.includes(letter)) return ['.', ...mirrors].map((other) => put(board, index, other));
    if (letter !== '.' || (x % 8 === 0 && y % 8 === 0)) return [];
    if (!within(1, x, y)) return put(board.replace(laser, '.'), index, laser);
    return hasSpare ? mirrors.map((mirror) => put(board, index, mirror)) : [];
  });
  return boards.filter((next) => next !== board && !hits(next, 1 - seat));
}

test('beams, moves and mates agree with brute force through random games', () => {
  const random = createRandom(7);
  const seen = { checks: 0, mates: 0 };
  for (let round = 0; round < 40; round++) {
    for (let position = startPosition(); position.ply < 50; ) {
      const [board, seat] = [lettersOf(position), position.ply % 2];
      const next = legalMoves(position).map((move) => played(position, move));
      expect([0, 1].map((one) => beamOf(position.cells, one))).toEqual([beam(board, 0), beam(board, 1)]);
      expect(next.map(lettersOf).sort()).toEqual(successors(board, seat).sort());
      expect(isMate(position)).toBe(next.length === 0);
      seen.checks += Number(hits(board, 1 - seat));
      seen.mates += Number(next.length === 0);
      if (next.length === 0) break;
      const checks = next.filter((one) => hits(lettersOf(one), seat));
      position = pick(random, checks.length > 0 ? checks : next);
    }
  }
  expect(seen.checks).toBeGreaterThan(100);
  expect(seen.mates).toBeGreaterThan(0);
}, 60_000);
