import {
  fill,
  grayscale,
  PDFDocument,
  type PDFPage,
  PrintScaling,
  rectangle,
  rgb,
  setFillingGrayscaleColor,
} from 'pdf-lib';
import { add, type Vec } from '../../shared/geometry.ts';

export interface Box {
  at: Vec;
  size: Vec;
}

/** A page is as wide as A4 and as high as Letter, so that it prints on both unscaled. */
const PAGE_MM: Vec = [210, 279];
/** What the title, the rulers and a printer's 10 mm of margin leave free. */
export const FREE: Box = { at: [22, 20], size: [178, 238] };
const RULER_MM = 150;
export const POINTS_PER_MM = 72 / 25.4;

// Callers count in millimetres from the top left; PDF counts in points from the bottom left.
export const onPage = (page: PDFPage, [x, y]: Vec): { x: number; y: number } => ({
  x: x * POINTS_PER_MM,
  y: page.getHeight() - y * POINTS_PER_MM,
});

export const write = (page: PDFPage, text: string, at: Vec, size = 10): void =>
  page.drawText(text, { ...onPage(page, at), size, lineHeight: size * 1.3, maxWidth: (200 - at[0]) * POINTS_PER_MM });

/** Fills the boxes as one shape, which leaves no seam between those that touch. */
export function fillBoxes(page: PDFPage, boxes: readonly Box[], colour: 'black' | 'white'): void {
  const paths = boxes.map(({ at, size }) => {
    const { x, y } = onPage(page, [at[0], at[1] + size[1]]);
    return rectangle(x, y, size[0] * POINTS_PER_MM, size[1] * POINTS_PER_MM);
  });
  page.pushOperators(setFillingGrayscaleColor(colour === 'white' ? 1 : 0), ...paths, fill());
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** Fills an SVG path that counts in mm from `at`. */
export const fillPath = (page: PDFPage, path: string, at: Vec, colour: Rgb): void =>
  page.drawSvgPath(path, { ...onPage(page, at), scale: POINTS_PER_MM, color: rgb(...colour) });

/** Draws a square marker that has `cells` along each side. */
export function drawMarker(
  page: PDFPage,
  { cells, sideMm, middle }: { cells: number; sideMm: number; middle: Vec },
  isBlack: (column: number, row: number) => boolean,
): void {
  const cellMm = sideMm / cells;
  const all = Array.from({ length: cells ** 2 }, (_, cell): Vec => [cell % cells, Math.floor(cell / cells)]);
  const boxOf = ([column, row]: Vec): Box => ({
    at: add(middle, [column * cellMm - sideMm / 2, row * cellMm - sideMm / 2]),
    size: [cellMm, cellMm],
  });
  fillBoxes(page, all.filter((cell) => isBlack(...cell)).map(boxOf), 'black');
}

export function dashAround(page: PDFPage, { at, size }: Box): void {
  const [width, height] = [size[0] * POINTS_PER_MM, size[1] * POINTS_PER_MM];
  const border = { borderColor: grayscale(0.5), borderWidth: 0.4, borderDashArray: [4, 3] };
  page.drawRectangle({ ...onPage(page, [at[0], at[1] + size[1]]), width, height, ...border });
}

/** Draws a ruler in each direction, because a printer's paper feed can stretch a page one way only. */
function drawRulers(page: PDFPage): void {
  const line = (start: Vec, end: Vec): void =>
    page.drawLine({ start: onPage(page, start), end: onPage(page, end), thickness: 0.3 });
  const [left, bottom] = [10, 269];
  const [startX, startY] = FREE.at;
  line([startX, bottom], [startX + RULER_MM, bottom]);
  line([left, startY], [left, startY + RULER_MM]);
  for (let mm = 0; mm <= RULER_MM; mm++) {
    const tickMm = mm % 10 === 0 ? 3.5 : mm % 5 === 0 ? 2.5 : 1.5;
    line([startX + mm, bottom], [startX + mm, bottom - tickMm]);
    line([left, startY + mm], [left + tickMm, startY + mm]);
    if (mm % 10 !== 0) continue;
    write(page, String(mm), [startX + mm - 0.6 * String(mm).length, bottom - 4.5], 6);
    write(page, String(mm), [left + 4.2, startY + mm + 0.8], 6);
  }
  write(page, `${RULER_MM} mm each way`, [startX + RULER_MM + 3, bottom - 0.5], 7);
}

export async function createPdf(title: string): Promise<PDFDocument> {
  // Without dates, the same measures give the same file.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return pdf;
}

export const addPage = (pdf: PDFDocument): PDFPage =>
  pdf.addPage([PAGE_MM[0] * POINTS_PER_MM, PAGE_MM[1] * POINTS_PER_MM]);

/** A page with a heading, and rulers to check the print by. */
export function addSheet(pdf: PDFDocument, heading: string): PDFPage {
  const page = addPage(pdf);
  write(page, `${heading}. Print at 100%. Page ${pdf.getPageCount()}`, [FREE.at[0], 14], 11);
  drawRulers(page);
  return page;
}
