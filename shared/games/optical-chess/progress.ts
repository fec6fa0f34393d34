// The game's memory holds which puzzles are solved, as a 1 or a 0 for each.
import type { Options } from '../../game-kit/index.ts';
import { PUZZLES } from './puzzles.ts';

export const solvedIn = ({ solved = '' }: Options = {}): number[] =>
  [...PUZZLES.keys()].filter((index) => String(solved)[index] === '1');

export const withSolved = (memory: Options | undefined, solved: readonly number[]): Options => ({
  ...memory,
  solved: PUZZLES.map((_, index) => Number(solved.includes(index))).join(''),
});
