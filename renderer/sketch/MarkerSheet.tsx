import type { JSX } from 'preact';
import { CELLS, isBlack, SHEET, SHEET_MM, SHEET_POSES } from '../../shared/sketch/markers.ts';
import css from './sketch.module.css';
import { say } from './text.ts';

const CELL_MM = SHEET.sideMm / CELLS;
const HILLS = 'M45 160q35-70 70-25t70-35 70 60';

const MARKERS = [...SHEET_POSES]
  .flatMap(([id, { at }]) =>
    Array.from({ length: CELLS ** 2 }, (_, cell) => {
      const [column, row] = [cell % CELLS, Math.floor(cell / CELLS)];
      const [x, y] = [at[0] + (column - CELLS / 2) * CELL_MM, at[1] + (row - CELLS / 2) * CELL_MM];
      return isBlack(id, column, row) ? `M${x} ${y}h${CELL_MM}v${CELL_MM}h${-CELL_MM}z` : '';
    }),
  )
  .join('');

/** Shows the sheet that a drawing has to be on, and says where to get one. */
export const MarkerSheet = (): JSX.Element => (
  <figure class={css.sheet}>
    <svg viewBox={`0 0 ${SHEET_MM.join(' ')}`} aria-hidden="true">
      <path d={MARKERS} />
      <path d={HILLS} fill="none" stroke="#2447a8" stroke-width="6" />
    </svg>
    {say().sheet}
  </figure>
);
