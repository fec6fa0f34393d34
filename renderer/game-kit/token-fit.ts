import { type GameEntry, largestPitchMm, tokensFit } from '../../shared/game-kit/entry.ts';
import { controlsOf, type Table } from '../../shared/table.ts';
import { words } from '../theme/words.ts';

const say = words(
  { tooLarge: (mm: number) => `The tokens are too large for this board. A pitch of ${mm} mm would fit.` },
  { tooLarge: (mm: number) => `Die Steine sind zu groß für dieses Feld. Ein Raster von ${mm} mm würde passen.` },
);

/** Says which pitch would fit, if this table has tokens and they are too large for a game's board. */
export const tokensTooLarge = (entry: Pick<GameEntry, 'minCells'>, table: Table): string | undefined =>
  controlsOf(table).tokens && !tokensFit(entry, table)
    ? say().tooLarge(largestPitchMm(entry, table.sizeMm))
    : undefined;
