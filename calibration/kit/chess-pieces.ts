// The pieces of Optical Chess: for each, a marker for its underside and a label for its top.
import type { PDFPage } from 'pdf-lib';
import { CARD_MM, isInk, MARKER_CELLS, MARKER_MM } from '../../shared/camera/marker-codes.ts';
import { add, type Vec } from '../../shared/geometry.ts';
import { addSheet, createPdf, dashAround, drawMarker, FREE, fillPath, type Rgb, write } from './paper.ts';

const PLAYERS: readonly { name: string; colour: Rgb }[] = [
  { name: 'Blue', colour: [0, 0.5, 0.8] },
  { name: 'Orange', colour: [0.95, 0.55, 0] },
];

/** In the order of their symbols. Each sign is an SVG path, in mm from the middle of the label. */
const KINDS = [
  { name: 'king', count: 1, sign: 'M-13 9 L-17 -9 L-7 -1 L0 -14 L7 -1 L17 -9 L13 9 Z' },
  { name: 'laser', count: 1, sign: 'M0 -15 L3 -5 L11 -8 L6 0 L11 8 L3 5 L0 15 L-3 5 L-11 8 L-6 0 L-11 -8 L-3 -5 Z' },
  { name: 'mirror', count: 4, sign: 'M-25 -2 H25 V2 H-25 Z' },
];
const COLUMNS = 3;
const INSTRUCTIONS_MM = 13;
const INSTRUCTIONS =
  'Use a laser printer and matt white paper. Cut out each label together with the marker below it, fold between them, and glue the two back to back. For wood, cut them apart and glue the marker under a block and the label on top, with the two edges that met on the same side. The marker faces the table. A mirror lies along its bar: put it on a diagonal.';

function drawCards(page: PDFPage, at: Vec, symbol: number): void {
  const middle = add(at, [CARD_MM / 2, 1.5 * CARD_MM]);
  for (const top of [0, CARD_MM]) dashAround(page, { at: add(at, [0, top]), size: [CARD_MM, CARD_MM] });
  drawMarker(page, { cells: MARKER_CELLS, sideMm: MARKER_MM, middle }, (column, row) => isInk(symbol, column, row));
}

export async function chessPiecesPdf(): Promise<Uint8Array> {
  const pdf = await createPdf('Pieces for Optical Chess');
  for (const [seat, player] of PLAYERS.entries()) {
    const page = addSheet(pdf, `Optical Chess: the ${player.name.toLowerCase()} pieces`);
    write(page, INSTRUCTIONS, add(FREE.at, [0, 1]), 8);
    const pieces = KINDS.flatMap((kind, index) =>
      Array.from({ length: kind.count }, () => ({ ...kind, symbol: seat * KINDS.length + index })),
    );
    for (const [index, { name, sign, symbol }] of pieces.entries()) {
      const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
      const at = add(FREE.at, [column * CARD_MM, INSTRUCTIONS_MM + row * 2 * CARD_MM]);
      fillPath(page, sign, add(at, [CARD_MM / 2, CARD_MM / 2]), player.colour);
      write(page, `${player.name} ${name}, symbol ${symbol}`, add(at, [4, CARD_MM - 4]), 9);
      drawCards(page, at, symbol);
    }
  }
  return pdf.save();
}
