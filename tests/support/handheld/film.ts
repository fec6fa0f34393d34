// What a hand-held phone sees of a whiteboard, with blur, a rolling shutter, noise, glare and a passing hand.
import { clamp, rotate } from '../../../shared/geometry.ts';
import { below, between, gaussian } from '../../../shared/random.ts';
import { toRgba } from '../../../shared/sketch/picture.ts';
import { PAPER } from '../photos.ts';
import { poseAt } from './phone.ts';

export const FRAMES_PER_S = 30;
/** Places and light are worked out at the corners of blocks of this size, and interpolated within them. */
const BLOCK_PX = 8;
const [WALL, SKIN, COVERED] = [150, 135, 25];
const SOFTNESS_PX = 1.2;
/** Each pixel is the mean of these samples, which are spread over the exposure and over the lens's softness. */
const SAMPLES = Array.from({ length: 12 }, (_, index) => ({
  when: (((index * 5) % 12) + 0.5) / 12 - 0.5,
  where: rotate([SOFTNESS_PX * Math.sqrt((index + 0.5) / 12), 0], 2.4 * index),
}));
/** An arm, a palm and five fingers, pointing up. Each is its x, the y of both ends, and its radius in millimetres. */
const HAND = [
  [0, 60, 900, 32],
  [0, 0, 30, 43],
  [-33, -85, 0, 8],
  [-11, -110, 0, 9],
  [11, -118, 0, 9],
  [33, -105, 0, 9],
  [58, -20, 30, 10],
];
const FAR_MM = 1e5;

/** Where a pixel's ray meets the board's plane. A ray that misses it ends far away. */
function placeSeen({ width, height, focalPx, distortion }, { place, rays }, column, row) {
  const [u, v] = [(column - (width - 1) / 2) / focalPx, (row - (height - 1) / 2) / focalPx];
  const bend = 1 + distortion * (u * u + v * v);
  const reach = -place.z / ((rays[2] * u + rays[5] * v) * bend + rays[8]);
  if (!(reach > 0 && reach < FAR_MM)) return [FAR_MM, FAR_MM];
  return [
    place.x + reach * ((rays[0] * u + rays[3] * v) * bend + rays[6]),
    place.y + reach * ((rays[1] * u + rays[4] * v) * bend + rays[7]),
  ];
}

/** The pixel that shows a place on the board, but for the lens's distortion. It is NaN behind the camera. */
function pixelOf({ width, height, focalPx }, { place, rays }, [x, y]) {
  const [u, v, depth] = [0, 3, 6].map(
    (at) => rays[at] * (x - place.x) + rays[at + 1] * (y - place.y) - rays[at + 2] * place.z,
  );
  const zoom = depth > 0 ? focalPx / depth : Number.NaN;
  return [width / 2 + zoom * u, height / 2 + zoom * v];
}

/** Returns a function that gives the one level within a box on the board, or nothing if it has several. */
function createFlatFinder({ width, height, data }) {
  const cellPx = 4;
  const stride = width / cellPx + 1;
  const sums = new Int32Array(stride * (height / cellPx + 1));
  for (let pixel = 0; pixel < data.length; pixel++) {
    if (data[pixel] !== PAPER)
      sums[(((pixel / width / cellPx) | 0) + 1) * stride + (((pixel % width) / cellPx) | 0) + 1] = 1;
  }
  for (let at = stride; at < sums.length; at++)
    if (at % stride) sums[at] += sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
  return (x, y, reachX, reachY) => {
    if (x + reachX < 0 || y + reachY < 0 || x - reachX >= width || y - reachY >= height) return WALL;
    if (x < reachX || y < reachY || x + reachX >= width || y + reachY >= height) return undefined;
    const [left, right] = [((x - reachX) / cellPx) | 0, (((x + reachX) / cellPx) | 0) + 1];
    const [top, bottom] = [(((y - reachY) / cellPx) | 0) * stride, ((((y + reachY) / cellPx) | 0) + 1) * stride];
    return sums[bottom + right] - sums[bottom + left] - sums[top + right] + sums[top + left] === 0 ? PAPER : undefined;
  };
}

export function createFilm(board, phone, way) {
  const { width, height, random } = phone;
  const { pxPerMm, planes } = board.surface;
  const ink = planes[1];
  const flatLevel = createFlatFinder(ink);
  const noise = Float32Array.from({ length: 16_384 }, () => phone.noise * gaussian(random));
  const lamp = { x: between(random, 300, 900), y: between(random, 0, 500), z: -2500, glare: between(random, 80, 150) };
  const slope = between(random, -0.25, 0.25) / board.sizeMm[0];
  const rowTime = (timeS, row) => timeS + phone.readoutS * (row / height - 0.5);
  const isWithin =
    (timeS) =>
    ({ fromS, toS }) =>
      timeS >= fromS && timeS < toS;

  /** How far a place on the board is outside the hand, which crosses the middle of the picture. */
  function handAt(timeS) {
    const hand = way.hands.find(isWithin(timeS));
    if (!hand) return () => FAR_MM;
    const pose = poseAt(phone, way, (hand.fromS + hand.toS) / 2);
    const [middleX, middleY] = placeSeen(phone, pose, width / 2, height / 2);
    const travelMm = (2 * ((timeS - hand.fromS) / (hand.toS - hand.fromS)) - 1) * (120 - 0.7 * pose.place.z);
    const [cos, sin] = rotate([1, 0], hand.heading);
    return (x, y) => {
      const across = (x - middleX) * cos + (y - middleY) * sin - travelMm;
      if (Math.abs(across) > 120) return Math.abs(across) - 70;
      const down = (y - middleY) * cos - (x - middleX) * sin - 30;
      return Math.min(
        ...HAND.map(([at, from, to, radius]) => Math.hypot(across - at, down - clamp(down, from, to)) - radius),
      );
    };
  }

  /** A row of blocks' corners: the place in the ink's pixels, its move during the exposure, and the light there. */
  function cornersAt(timeS, row, outsideHand) {
    const [early, late] = [-0.5, 0.5].map((share) => poseAt(phone, way, rowTime(timeS, row) + share * phone.exposureS));
    // The lamp is mirrored in the board, so its glare moves with the phone.
    const share = early.place.z / (early.place.z + lamp.z);
    const [glareX, glareY] = ['x', 'y'].map((axis) => early.place[axis] + (lamp[axis] - early.place[axis]) * share);
    const gain = 0.8 + 0.05 * Math.sin(2 * timeS);
    const corners = [];
    for (let column = 0; column <= width; column += BLOCK_PX) {
      const [from, to] = [placeSeen(phone, early, column, row), placeSeen(phone, late, column, row)];
      const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      const handMm = outsideHand(x, y);
      corners.push({
        x: x * pxPerMm,
        y: y * pxPerMm,
        moveX: (to[0] - from[0]) * pxPerMm,
        moveY: (to[1] - from[1]) * pxPerMm,
        light: gain * (1 + slope * clamp(x - 600, -800, 800)) * (0.8 + 0.2 * clamp(handMm / 40, 0, 1)),
        shine: handMm < 0 ? 0 : lamp.glare * Math.exp(-((x - glareX) ** 2 + (y - glareY) ** 2) / (220 * share) ** 2),
        handMm,
      });
    }
    return corners;
  }

  const offsets = new Float64Array(2 * SAMPLES.length);
  function softInkAt(x, y) {
    let sum = 0;
    for (let at = 0; at < offsets.length; at += 2) {
      const column = x + offsets[at];
      const row = y + offsets[at + 1];
      sum +=
        column >= 0 && row >= 0 && column < ink.width && row < ink.height
          ? ink.data[(row | 0) * ink.width + (column | 0)]
          : WALL;
    }
    return sum / SAMPLES.length;
  }

  /** `a` is the block's top left corner, `b` its top right and `c` its bottom left. */
  function paintBlock(grey, first, a, b, c) {
    const [xx, xy, yx, yy] = [
      (b.x - a.x) / BLOCK_PX,
      (b.y - a.y) / BLOCK_PX,
      (c.x - a.x) / BLOCK_PX,
      (c.y - a.y) / BLOCK_PX,
    ];
    const reachPx = BLOCK_PX / 2 + SOFTNESS_PX;
    const flat = flatLevel(
      (b.x + c.x) / 2,
      (b.y + c.y) / 2,
      reachPx * (Math.abs(xx) + Math.abs(yx)) + Math.abs(a.moveX) / 2 + 1,
      reachPx * (Math.abs(xy) + Math.abs(yy)) + Math.abs(a.moveY) / 2 + 1,
    );
    if (flat === undefined) {
      for (const [index, { when, where }] of SAMPLES.entries()) {
        offsets[2 * index] = 0.5 + when * a.moveX + where[0] * xx + where[1] * yx;
        offsets[2 * index + 1] = 0.5 + when * a.moveY + where[0] * xy + where[1] * yy;
      }
    }
    const hasHand = a.handMm < 30;
    let grain = below(random, noise.length - BLOCK_PX ** 2);
    // Most blocks are bare, and take this quicker way.
    if (flat !== undefined && !hasHand && a.shine < 1) {
      const level = flat * a.light;
      for (let row = first; row < first + BLOCK_PX * width; row += width)
        for (let at = row; at < row + BLOCK_PX; at++) grey[at] = level + noise[grain++];
      return;
    }
    for (let y = 0; y < BLOCK_PX; y++) {
      const down = y / BLOCK_PX;
      for (let x = 0; x < BLOCK_PX; x++) {
        const right = x / BLOCK_PX;
        let level = flat ?? softInkAt(a.x + x * xx + y * yx, a.y + x * xy + y * yy);
        if (hasHand)
          level +=
            (SKIN - level) *
            clamp(0.5 - (a.handMm + (b.handMm - a.handMm) * right + (c.handMm - a.handMm) * down) / 4, 0, 1);
        const shine = a.shine + (b.shine - a.shine) * right + (c.shine - a.shine) * down;
        grey[first + y * width + x] = level * a.light + shine + noise[grain++];
      }
    }
  }

  /** One byte of brightness for each pixel. */
  function greyAt(timeS) {
    const grey = new Uint8ClampedArray(width * height);
    if (way.covers.some(isWithin(timeS))) return grey.map((_, pixel) => COVERED + noise[pixel % 16_381]);
    const outsideHand = handAt(timeS);
    let above = cornersAt(timeS, 0, outsideHand);
    for (let row = 0; row < height; row += BLOCK_PX) {
      const under = cornersAt(timeS, row + BLOCK_PX, outsideHand);
      for (let block = 0; block < width / BLOCK_PX; block++)
        paintBlock(grey, row * width + block * BLOCK_PX, above[block], above[block + 1], under[block]);
      above = under;
    }
    return grey;
  }

  return {
    width,
    height,
    durationS: way.stops.at(-1).timeS,
    greyAt,
    pictureAt: (timeS) => toRgba({ width, height, data: greyAt(timeS) }),
    isCovered: (timeS) => way.covers.some(isWithin(timeS)),
    pixelAt: (timeS, at) => pixelOf(phone, poseAt(phone, way, timeS), at),
    /** The truth: the place on the board, in millimetres, that a pixel shows. */
    placeAt: (timeS, [column, row]) => placeSeen(phone, poseAt(phone, way, rowTime(timeS, row)), column, row),
  };
}
