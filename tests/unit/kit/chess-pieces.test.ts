import { expect, test } from 'vitest';
import { chessPiecesPdf } from '../../../calibration/kit/chess-pieces.ts';
import { CARD_MM, MARKER_MM } from '../../../shared/camera/marker-codes.ts';
import { readMarkers } from '../../../shared/camera/markers.ts';
import { KING, LASER, MIRRORS, RISING } from '../../../shared/games/optical-chess/board.ts';
import { CELL, WOOD_CELL_MM } from '../../../shared/games/optical-chess/layout.ts';
import { roleOf } from '../../../shared/games/optical-chess/roles.ts';
import { aruco, cv, ready, toMat, withOwned } from '../../../shared/sketch/opencv.ts';
import { lengthsMm, pagesOf } from './pdf.ts';

await ready;
const PX_PER_MM = 2;

/** A page's black boxes as a picture, and the labels of its pieces. */
function scan({ width: widthMm, height: heightMm, orders }) {
  const [width, height] = [widthMm, heightMm].map((mm) => Math.round(mm * PX_PER_MM));
  const data = new Uint8Array(width * height).fill(255);
  for (const box of orders.match(/.* re/g)) {
    const [x, y, across, up] = lengthsMm(box).map((mm) => Math.round(mm * PX_PER_MM));
    for (let row = height - y - up; row < height - y; row++) data.fill(0, row * width + x, row * width + x + across);
  }
  const texts = [...orders.matchAll(/<(\w+)> Tj/g)].map(([, hex]) => Buffer.from(hex, 'hex').toString());
  return { picture: { width, height, data }, labels: texts.filter((text) => text.includes(', symbol')) };
}

const pages = (await pagesOf(await chessPiecesPdf())).map(scan);
const markersOf = ({ picture }) =>
  readMarkers(picture, { left: 0, top: 0, right: picture.width, bottom: picture.height });

const openCvIds = ({ picture }, dictionary) =>
  withOwned((own) => {
    const settings = [
      aruco.getPredefinedDictionary(dictionary),
      new aruco.aruco_DetectorParameters(),
      new aruco.aruco_RefineParameters(10, 3, true),
    ];
    const ids = own(new cv.Mat());
    own(new aruco.aruco_ArucoDetector(...settings.map(own))).detectMarkers(
      own(toMat(picture)),
      own(new cv.MatVector()),
      ids,
    );
    return [...ids.data32S].sort();
  });

test.each([
  ['Blue', 0],
  ['Orange', 1],
])("%s's page has a whole set at true size, and each label names what its marker is untaught", (colour, seat) => {
  const markers = markersOf(pages[seat]);
  const kinds = [KING, LASER, ...Array(MIRRORS).fill(RISING)];
  expect(markers.map(({ symbol }) => roleOf({}, symbol))).toEqual(kinds.map((kind) => ({ seat, kind, zero: 0 })));
  const names = { [KING]: 'king', [LASER]: 'laser', [RISING]: 'mirror' };
  expect(pages[seat].labels).toEqual(markers.map(({ symbol }, i) => `${colour} ${names[kinds[i]]}, symbol ${symbol}`));
  for (const { angle, sidePx } of markers) {
    expect(angle).toBeCloseTo(0, 3);
    expect(sidePx / PX_PER_MM).toBeCloseTo(MARKER_MM, 1);
  }
});

test("OpenCV reads the same ids in DICT_4X4_50, and none in the drawings' dictionary", () => {
  for (const page of pages) {
    expect(openCvIds(page, cv.DICT_4X4_50)).toEqual(markersOf(page).map(({ symbol }) => symbol));
    expect(openCvIds(page, aruco.DICT_5X5_50)).toEqual([]);
  }
});

test('cards on neighbouring squares of the usual table can turn freely', () => {
  expect(CARD_MM * Math.SQRT2).toBeLessThan(WOOD_CELL_MM);
  expect(WOOD_CELL_MM).toBeLessThan(CELL);
});
