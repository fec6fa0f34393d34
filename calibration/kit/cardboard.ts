import { add, scale, sub, type Vec } from '../../shared/geometry.ts';
import { CELLS, type Shape } from '../../shared/shapes.ts';
import { farCorner, type Measures, onGrid, rimMm } from './measures.ts';
import { addSheet, type Box, createPdf, dashAround, FREE, fillBoxes, write } from './paper.ts';

const LABEL_MM = 7;
const GAP_MM = 6;
/** Each drawing gets at least this width on the page, which fits the longest label. */
const MIN_WIDTH_MM = 50;
/** Each paragraph of the instructions gets this height, which fits three lines and a space. */
const PARAGRAPH_MM = 17;
/** I and O come last, as they are narrow enough to share a page. */
const ORDER: Shape[] = ['T', 'S', 'Z', 'J', 'L', 'I', 'O'];

const INSTRUCTIONS = [
  'The camera looks up through the table in infrared light. It must see four bright feet with darkness between them. These drawings are the undersides of the tokens, so they are mirrored: turned over, each is the shape it is named for.',
  '1. Print on matt white paper, A4 or Letter, on one side, at actual size. Use a laser printer: black toner is dark in infrared, while many inkjet blacks are not.',
  '2. Measure both rulers. If one is more than 1 mm off, switch off "fit to page" and print again.',
  '3. Glue the pages to flat, stiff cardboard, with the print showing. Cut around the black shapes. A shape in several parts is first cut out along the dashes and joined edge to edge, by row and column.',
  '4. Turn each token print side down. Glue a handle on top, such as a cork, and write its letter there.',
  'If the camera sees one big blob, the black is bright in infrared. Cut out the white squares and glue them under clear plastic or black card, using the drawing for their places. A table that looks for shadows needs the clear plastic, since cardboard casts one big shadow.',
];

interface Tile {
  label: string;
  size: Vec;
  isWhole: boolean;
  body: Box[];
  feet: Box[];
}

/** What lies inside a window, measured from the window's corner. */
function seenThrough(window: Box, boxes: readonly Box[]): Box[] {
  return boxes.flatMap(({ at, size }): Box[] => {
    const [from, to] = [sub(at, window.at), sub(add(at, size), window.at)];
    const start: Vec = [Math.max(from[0], 0), Math.max(from[1], 0)];
    const seen = sub([Math.min(to[0], window.size[0]), Math.min(to[1], window.size[1])], start);
    return Math.min(...seen) > 0.001 ? [{ at: start, size: seen }] : [];
  });
}

/** A shape in page-sized tiles. Joins follow the cells' edges, and cross a foot only if a cell is wider than a page. */
function tiled(shape: Shape, cells: readonly Vec[], measures: Measures): Tile[] {
  const { pitchMm, cubeMm } = measures;
  const body = cells.map((cell): Box => ({ at: scale(cell, pitchMm), size: [pitchMm, pitchMm] }));
  const feet = body.map(({ at }): Box => ({ at: add(at, scale([1, 1], rimMm(measures))), size: [cubeMm, cubeMm] }));
  const whole = scale(add(farCorner(cells), [1, 1]), pitchMm);
  const stepIn = (roomMm: number): number => pitchMm * (Math.floor(roomMm / pitchMm) || 0.5);
  const step: Vec = [stepIn(FREE.size[0]), stepIn(FREE.size[1] - LABEL_MM)];
  const [columns, rows] = [Math.ceil(whole[0] / step[0] - 1e-6), Math.ceil(whole[1] / step[1] - 1e-6)];
  const isWhole = rows * columns === 1;

  return Array.from({ length: rows * columns }, (_, i): Tile => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const at: Vec = [column * step[0], row * step[1]];
    const size: Vec = [Math.min(step[0], whole[0] - at[0]), Math.min(step[1], whole[1] - at[1])];
    const label = isWhole ? `${shape}, underside` : `${shape}, underside: row ${row + 1}, column ${column + 1}`;
    return { label, size, isWhole, body: seenThrough({ at, size }, body), feet: seenThrough({ at, size }, feet) };
  }).filter((tile) => tile.body.length > 0);
}

/** The print faces the glass, so both ways to lay it out are mirror images of the shape seen from above. */
function undersideTiles(shape: Shape, measures: Measures): Tile[] {
  const lying = tiled(shape, onGrid(CELLS[shape].map(([x, y]) => [-x, y])), measures);
  const standing = tiled(shape, onGrid(CELLS[shape].map(([x, y]) => [y, x])), measures);
  return standing.length < lying.length ? standing : lying;
}

export async function cardboardPdf(measures: Measures): Promise<Uint8Array> {
  const heading = `TUMtris cardboard tokens: ${measures.pitchMm} mm pitch, ${measures.cubeMm} mm feet`;
  const pdf = await createPdf(heading);
  let page = addSheet(pdf, heading);
  for (const [i, text] of INSTRUCTIONS.entries()) write(page, text, add(FREE.at, [0, 6 + i * PARAGRAPH_MM]));
  const textMm = GAP_MM + INSTRUCTIONS.length * PARAGRAPH_MM;

  let [x, rowTop, nextRowTop] = [0, textMm, textMm];
  for (const { label, size, isWhole, body, feet } of ORDER.flatMap((shape) => undersideTiles(shape, measures))) {
    const [width, height] = [Math.max(size[0], MIN_WIDTH_MM), LABEL_MM + size[1]];
    if (x + width > FREE.size[0]) [x, rowTop] = [0, nextRowTop];
    if (rowTop + height > FREE.size[1]) {
      page = addSheet(pdf, heading);
      [x, rowTop, nextRowTop] = [0, 0, 0];
    }
    const corner = add(FREE.at, [x, rowTop + LABEL_MM]);
    const placed = (boxes: Box[]): Box[] => boxes.map((box) => ({ ...box, at: add(corner, box.at) }));
    write(page, label, sub(corner, [0, 2]), 9);
    if (!isWhole) dashAround(page, { at: corner, size });
    fillBoxes(page, placed(body), 'black');
    fillBoxes(page, placed(feet), 'white');
    x += width + GAP_MM;
    nextRowTop = Math.max(nextRowTop, rowTop + height + GAP_MM);
  }
  return pdf.save();
}
