import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { kitFiles } from '../../../calibration/kit/kit.ts';
import { explain } from '../../../shared/doctor/words.ts';
import { centroid, distance, QUARTER_TURN, rotate, sub } from '../../../shared/geometry.ts';
import { CELLS, SHAPES } from '../../../shared/shapes.ts';
import { lengthsMm, pagesOf } from './pdf.ts';

const USUAL = { pitchMm: 50, cubeMm: 30, sheetMm: 6, kerfMm: 0.2 };
const SMALLEST = { pitchMm: 15, cubeMm: 11, sheetMm: 1, kerfMm: 1 };

const fileOf = async (measures, name) => (await kitFiles(measures)).find((file) => file.name === name).content;

function boxOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { left, top, right, bottom, middle: [(left + right) / 2, (top + bottom) / 2] };
}

/** The shape that four points make by turning alone. */
function shapeOf(points, pitchMm) {
  const cells = points.map((at) => sub(at, centroid(points)).map((mm) => mm / pitchMm));
  const fits = (shape, turns) =>
    CELLS[shape].every((cell) => cells.some((at) => distance(at, rotate(cell, turns * QUARTER_TURN)) < 1e-3));
  return SHAPES.find((shape) => [0, 1, 2, 3].some((turns) => fits(shape, turns)));
}

function layer(svg, id) {
  const [group] = new RegExp(`<g id="${id}".*?</g>`, 's').exec(svg);
  return [...group.matchAll(/points="(.*?)"/g)].map(([, list]) =>
    [...list.matchAll(/([-\d.]+)[, ]([-\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]),
  );
}

const sidesOf = (polygon) => polygon.map((point, i) => boxOf([point, polygon[(i + 1) % polygon.length]]));
const isInside = ([x, y], polygon) =>
  sidesOf(polygon).filter(({ left, top, bottom }) => left > x && top <= y && y < bottom).length % 2 === 1;
const gapBetween = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
const nearest = (boxes, others) => Math.min(...boxes.flatMap((a) => others.map((b) => gapBetween(a, b))));

describe.each([USUAL, SMALLEST, { pitchMm: 72.5, cubeMm: 40, sheetMm: 10, kerfMm: 0 }])('frames at %j', (measures) => {
  const { pitchMm, cubeMm, kerfMm } = measures;

  test.each([['frames-all.svg', SHAPES], ...SHAPES.map((shape) => [`frame-${shape}.svg`, [shape]])])(
    '%s comes out of the cutter at true size',
    async (name, shapes) => {
      const svg = await fileOf(measures, name);
      const [, width, height] = /width="(\d+)mm" height="(\d+)mm" viewBox="0 0 \1 \2"/.exec(svg).map(Number);
      const [outlines, holes, marks] = ['cut-outlines', 'cut-holes', 'engrave'].map((id) => layer(svg, id));
      for (const { left, top, right, bottom } of holes.map(boxOf)) {
        expect(right - left + kerfMm).toBeCloseTo(cubeMm, 2);
        expect(bottom - top + kerfMm).toBeCloseTo(cubeMm, 2);
      }
      const found = outlines.map((outline) => {
        const centres = holes.map((hole) => boxOf(hole).middle).filter((at) => isInside(at, outline));
        for (const side of sidesOf(outline)) {
          const finishedMm =
            nearest(
              [side],
              centres.map((at) => boxOf([at])),
            ) -
            kerfMm / 2;
          expect(finishedMm).toBeCloseTo(pitchMm / 2 - 0.1, 2);
          expect(Math.min(side.left, side.top, width - side.right, height - side.bottom)).toBeGreaterThan(4);
        }
        const mark = boxOf(marks.flat().filter((at) => isInside(at, outline)));
        expect(mark.right).toBeGreaterThan(mark.left);
        expect(nearest([mark], [...holes, outline].flatMap(sidesOf))).toBeGreaterThan(0);
        const others = outlines.filter((other) => other !== outline).flatMap(sidesOf);
        expect(nearest(sidesOf(outline), others) - kerfMm).toBeGreaterThanOrEqual(2);
        return shapeOf(centres, pitchMm);
      });
      expect(found.toSorted()).toEqual(shapes.toSorted());
    },
  );
});

/** Each page's drawing orders, and the parts in them, in mm from the top left. */
async function printed(measures) {
  const pages = await pagesOf(await fileOf(measures, 'cardboard.pdf'));
  return pages.map(({ width, height, orders }) => {
    const boxes = (text) =>
      (text.match(/.* re/g) ?? []).map(lengthsMm).map(([x, y, w, h]) =>
        boxOf([
          [x, height - y],
          [x + w, height - y - h],
        ]),
      );
    const parts = [...orders.matchAll(/0 g\n((?:.* re\n)+)f\n1 g\n((?:.* re\n)*)f/g)].map((match) => {
      const [, hex] = [...orders.slice(0, match.index).matchAll(/<(\w+)> Tj/g)].at(-1);
      return { label: Buffer.from(hex, 'hex').toString(), body: boxes(match[1]), feet: boxes(match[2]) };
    });
    const lines = (orders.match(/.* m\n.* l/g) ?? []).map(lengthsMm).map(([x1, y1, x2, y2]) => [x2 - x1, y1 - y2]);
    return { width, height, parts, lines };
  });
}

test.each([USUAL, SMALLEST, { ...USUAL, pitchMm: 57 }])(
  'turned over, each print at %j is its shape',
  async (measures) => {
    const parts = (await printed(measures)).flatMap((page) => page.parts);
    expect(parts.map(({ label }) => label[0]).toSorted()).toEqual(SHAPES.toSorted());
    for (const { label, feet } of parts) {
      const turnedOver = feet.map(({ middle: [x, y] }) => [-x, y]);
      expect(shapeOf(turnedOver, measures.pitchMm)).toBe(label[0]);
      for (const { left, right } of feet) expect(right - left).toBeCloseTo(measures.cubeMm, 3);
    }
  },
);

test.each([50, 58, 90, 120, 200])('at a pitch of %d mm all of each shape is on A4 and Letter', async (pitchMm) => {
  const pages = await printed({ ...USUAL, pitchMm });
  for (const { width, height, parts, lines } of pages) {
    expect(width).toBeLessThan(210.001);
    expect(height).toBeLessThan(279.4);
    for (const ruler of [
      [150, 0],
      [0, 150],
    ])
      expect(lines.some((line) => distance(line, ruler) < 0.001)).toBe(true);
    for (const part of parts) {
      for (const { left, top, right, bottom } of part.body) {
        expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThan(9.99);
      }
      expect(
        nearest(
          part.body,
          parts.flatMap((other) => (other === part ? [] : other.body)),
        ),
      ).toBeGreaterThan(5);
    }
  }
  const area = (boxes) => boxes.reduce((sum, box) => sum + (box.right - box.left) * (box.bottom - box.top), 0);
  for (const shape of SHAPES) {
    const parts = pages.flatMap((page) => page.parts).filter(({ label }) => label[0] === shape);
    expect(area(parts.flatMap(({ body }) => body))).toBeCloseTo(4 * pitchMm ** 2, 1);
    expect(area(parts.flatMap(({ feet }) => feet))).toBeCloseTo(4 * 30 ** 2, 1);
  }
});

test("reacTIVision's sizes are the tried ones for 30 mm cubes, and grow with the cube", async () => {
  const tried = await fileOf(USUAL, 'reacTIVision.xml');
  for (const setting of ['min_size="6" max_size="80"', 'type="tb" gradient="32" size="16"', ' blob="false"']) {
    expect(tried).toContain(setting);
  }
  const larger = await fileOf({ ...USUAL, pitchMm: 90, cubeMm: 60 }, 'reacTIVision.xml');
  expect(larger).toContain('min_size="6" max_size="160"');
});

test('the kit, the doctor and the manual give the same settings', async () => {
  const manual = readFileSync(new URL('../../../docs/reference/trackers.md', import.meta.url), 'utf8');
  const kinds = ['silence', 'blobs-off', 'no-sizes', 'blob-filter', 'blob-cap'];
  const [reactivision, ccv] = [await fileOf(USUAL, 'reacTIVision.xml'), await fileOf(USUAL, 'app_settings.xml')];
  for (const language of ['en', 'de']) {
    const advice = kinds.map((kind) => explain({ kind, severity: 'fault', count: 20 }, language).cure).join('\n');
    for (const element of advice.match(/<.+?>/g)) {
      expect(manual).toContain(element);
      expect(reactivision).toContain(element);
    }
    for (const [name, value] of advice.match(/\w+ = \d+/g).map((setting) => setting.split(' = '))) {
      expect(manual).toContain(`\`${name}\` = ${value}`);
      // The kit's file is for CCV 1.5, which has no limit to raise.
      expect(ccv.includes(`<${name}>${value}</${name}>`)).toBe(name !== 'MAXNUMBER');
    }
  }
});

test.each([
  [{ cubeMm: 46 }, 'need a pitch of 52 mm or more'],
  [{ pitchMm: 5 }, 'pitch must be from 15 to 200 mm'],
  [{ cubeMm: 3 }, 'cube must be from 8 to 150 mm'],
  [{ sheetMm: 0 }, 'sheet must be'],
  [{ kerfMm: 2 }, 'kerf must be'],
])('%j is refused', (change, message) => expect(kitFiles({ ...USUAL, ...change })).rejects.toThrow(message));
