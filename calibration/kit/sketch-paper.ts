// The markers that a camera needs to read a drawing.
import type { PDFPage } from 'pdf-lib';
import { add, type Vec } from '../../shared/geometry.ts';
import { CELLS, isBlack, LOOSE, SHEET, SHEET_MM, SHEET_POSES } from '../../shared/sketch/markers.ts';
import { addSheet, createPdf, dashAround, drawMarker, FREE, POINTS_PER_MM, write } from './paper.ts';

const CARDS_PER_PAGE = 6;

const drawSketchMarker = (page: PDFPage, id: number, middle: Vec, sideMm: number): void =>
  drawMarker(page, { cells: CELLS, sideMm, middle }, (column, row) => isBlack(id, column, row));

export async function sketchSheetPdf(): Promise<Uint8Array> {
  const pdf = await createPdf('A sheet to draw a landscape on');
  const page = pdf.addPage([SHEET_MM[0] * POINTS_PER_MM, SHEET_MM[1] * POINTS_PER_MM]);
  for (const [id, { at }] of SHEET_POSES) drawSketchMarker(page, id, at, SHEET.sideMm);
  write(page, 'Draw between the markers.', [34, 192], 9);
  write(page, 'This edge is down.', [122, 192], 9);
  return pdf.save();
}

export async function looseMarkersPdf(): Promise<Uint8Array> {
  const pdf = await createPdf('Markers for a whiteboard');
  const { ids, cardMm, sideMm } = LOOSE;
  for (let first = 0; first < ids.length; first += CARDS_PER_PAGE) {
    const page = addSheet(pdf, 'Cut these out and put them round a drawing');
    for (const [index, id] of ids.slice(first, first + CARDS_PER_PAGE).entries()) {
      const at = add(FREE.at, [(index % 2) * cardMm, (index >> 1) * cardMm]);
      dashAround(page, { at, size: [cardMm, cardMm] });
      drawSketchMarker(page, id, add(at, [cardMm / 2, cardMm / 2]), sideMm);
    }
  }
  return pdf.save();
}
