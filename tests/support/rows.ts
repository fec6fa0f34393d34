// Plays TUMtris from the snapshots of a running table, with whatever a test moves the pieces by.
import { expect } from 'vitest';
import { DOWN, isSolid, landingSlot, slotCells } from '../../shared/games/tumtris/grid.ts';
import { QUARTER_TURN } from '../../shared/geometry.ts';
import { until } from './play.ts';

export const boardOf = ({ state }) => state?.boards[0];
export const pieceOf = (seen, id) => boardOf(seen).pieces.find((piece) => piece.id === id);

/** The lowest landing that leaves the fewest gaps beneath it. */
function lowestSlot(board, shape) {
  const cost = (slot) => {
    const cells = slotCells(shape, slot);
    const gaps = cells.filter(([x, y]) => !isSolid(board, x, y + 1) && !cells.some(([u, v]) => u === x && v === y + 1));
    return 3 * gaps.length - slot.at[1];
  };
  return [0, 1, 2, -1]
    .flatMap((quarters) =>
      Array.from({ length: board.cols }, (_, x) =>
        landingSlot(board, shape, { at: [x, 2], angle: quarters * QUARTER_TURN }, DOWN),
      ),
    )
    .filter(Boolean)
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** Places the first player's pieces with `carry` until a row clears. */
export async function clearARow(page, read, carry) {
  while (!boardOf(await read())?.clears) {
    const board = await until(read, (seen) => boardOf(seen)?.pieces.length && boardOf(seen));
    const [piece] = board.pieces;
    const held = () => until(read, (seen) => pieceOf(seen, piece.id)?.motion.kind === 'held');
    await carry(board, piece, lowestSlot(board, piece.shape), held);
    await until(read, (seen) => !pieceOf(seen, piece.id));
  }
  await expect.poll(() => page.locator('[data-figure=clears]').first().textContent()).not.toBe('0');
}
