import { add, dot, scale, sub, type Vec } from '../../shared/geometry.ts';
import { CELLS, type Shape } from '../../shared/shapes.ts';
import { farCorner, type Measures, onGrid, rimMm, rounded, thinnestStripMm } from './measures.ts';

/** A finished frame ends this far inside its cells, so that one slides into another's notch. */
const PLAY_MM = 0.1;
const MARGIN_MM = 5;
/** Cutters' drivers take a line of a thousandth of an inch for a cut. */
const HAIRLINE_MM = 0.025;
/** Engraving is frosted and reflects, so the mark stays far smaller than a fingertip. */
const MAX_MARK_MM = 4;

const SQUARE: Vec[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** "TOP" in strokes, so that no font is needed: x, y pairs on a grid 10 wide and 4 high. The P shows a flip. */
const MARK_STROKES = [
  [0, 0, 2.6, 0],
  [1.3, 0, 1.3, 4],
  [4.2, 0, 5.6, 0, 6.3, 0.7, 6.3, 3.3, 5.6, 4, 4.2, 4, 3.5, 3.3, 3.5, 0.7, 4.2, 0],
  [7.6, 4, 7.6, 0, 9.4, 0, 10, 0.6, 10, 1.7, 9.4, 2.3, 7.6, 2.3],
];

interface Placed {
  shape: Shape;
  /** The top left corner lies this many cells and this many gaps from the sheet's. */
  cell: Vec;
  gaps: Vec;
  halfTurn?: boolean;
}

/** The seven interlock in 7 × 5 cells. Where one overhangs another, the lower moves down by a gap more. */
const NEST: Placed[] = [
  { shape: 'J', cell: [0, 0], gaps: [0, 2] },
  { shape: 'Z', cell: [2, 0], gaps: [1, 1] },
  { shape: 'T', cell: [4, 0], gaps: [2, 0], halfTurn: true },
  { shape: 'O', cell: [0, 2], gaps: [0, 3] },
  { shape: 'S', cell: [2, 2], gaps: [1, 3] },
  { shape: 'L', cell: [4, 2], gaps: [2, 4] },
  { shape: 'I', cell: [0, 4], gaps: [0, 5] },
];

/** The corners around cells, clockwise, with every side moved outwards by `growMm`. */
function outline(cells: readonly Vec[], pitchMm: number, growMm: number): Vec[] {
  const sides = cells.flatMap((cell) =>
    SQUARE.map((corner, i) => ({ from: add(cell, corner), to: add(cell, SQUARE[(i + 1) % 4] ?? corner) })),
  );
  const outer = sides.filter((side) => !sides.some(({ from, to }) => `${to},${from}` === `${side.from},${side.to}`));
  const startingAt = new Map(outer.map((side) => [String(side.from), side]));
  const corners: Vec[] = [];
  let [side] = outer;
  for (const _ of outer) {
    const next = side && startingAt.get(String(side.to));
    if (!side || !next) break;
    const [before, after] = [sub(side.to, side.from), sub(next.to, next.from)];
    const [x, y] = add(before, after);
    if (dot(before, after) === 0) corners.push(add(scale(side.to, pitchMm), scale([y, -x], growMm)));
    side = next;
  }
  return corners;
}

const pointList = (points: readonly Vec[]): string => points.map((point) => point.map(rounded)).join(' ');

function frame({ shape, cell, gaps, halfTurn }: Placed, measures: Measures) {
  const { pitchMm, cubeMm, kerfMm } = measures;
  const gapMm = thinnestStripMm(measures) + 2 * kerfMm;
  const origin = add(add(scale(cell, pitchMm), scale(gaps, gapMm)), [MARGIN_MM, MARGIN_MM]);
  const cells = onGrid(CELLS[shape].map((at) => scale(at, halfTurn ? -1 : 1)));
  const centres = cells.map((at) => add(origin, scale(add(at, [0.5, 0.5]), pitchMm)));

  // The beam burns half its width on each side of a line: outlines move out by that much, and holes in.
  const edge = outline(cells, pitchMm, kerfMm / 2 - PLAY_MM).map((corner) => add(origin, corner));
  const holes = centres.map((at) => SQUARE.map((corner) => add(at, scale(sub(corner, [0.5, 0.5]), cubeMm - kerfMm))));

  const [firstCentre = origin] = centres;
  const unitMm = Math.min(MAX_MARK_MM, rimMm(measures) / 2, cubeMm / 3) / 4;
  const markAt = sub(firstCentre, [5 * unitMm, (pitchMm + cubeMm) / 4 + 2 * unitMm]);
  const mark = MARK_STROKES.map((stroke) => stroke.map((value, i) => rounded(markAt[i % 2 ? 1 : 0] + value * unitMm)));
  return { shape, edge, holes, mark };
}

function drawing(placed: readonly Placed[], measures: Measures): string {
  const { pitchMm, cubeMm, sheetMm, kerfMm } = measures;
  const frames = placed.map((one) => frame(one, measures));
  const [width, height] = farCorner(frames.flatMap(({ edge }) => edge)).map((mm) => Math.ceil(mm + MARGIN_MM));
  const layer = (id: string, colour: string, widthMm: number, lines: string[]): string =>
    [`<g id="${id}" fill="none" stroke="${colour}" stroke-width="${widthMm}">`, ...lines, '</g>'].join('\n');
  const marks = frames.flatMap(({ mark }) => mark.map((stroke) => `<polyline points="${stroke.join(' ')}"/>`));
  const holes = frames.flatMap(({ holes }) => holes.map((hole) => `<polygon points="${pointList(hole)}"/>`));
  const edges = frames.map(({ shape, edge }) => `<polygon id="${shape}" points="${pointList(edge)}"/>`);

  // The elements are in the order of the work, since a frame that has been cut free may shift.
  return `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">
<title>TUMtris frames, seen from above: ${placed.map(({ shape }) => shape).join(', ')}</title>
<desc>${width} x ${height} mm. Clear ${sheetMm} mm acrylic, ${cubeMm} mm cubes, ${pitchMm} mm pitch. Engrave blue, then cut red on the line: a kerf of ${kerfMm} mm is allowed for.</desc>
${layer('engrave', '#0000ff', 0.2, marks)}
${layer('cut-holes', '#ff0000', HAIRLINE_MM, holes)}
${layer('cut-outlines', '#ff0000', HAIRLINE_MM, edges)}
</svg>
`;
}

export const frameSvg = (shape: Shape, measures: Measures): string =>
  drawing([{ shape, cell: [0, 0], gaps: [0, 0] }], measures);

export const nestedSvg = (measures: Measures): string => drawing(NEST, measures);
