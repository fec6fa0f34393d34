// Seeded drawings, and photos of them through a pinhole camera in bad light.
import { inverse, Matrix } from 'ml-matrix';
import { add, clamp, distance, mix, rotate, scale, sub } from '../../shared/geometry.ts';
import { below, between, createRandom, gaussian, pick } from '../../shared/random.ts';
import { project } from '../../shared/sketch/homography.ts';
import { CELLS, isBlack, LOOSE, SHEET, SHEET_MM, SHEET_POSES } from '../../shared/sketch/markers.ts';
import { sample } from '../../shared/sketch/picture.ts';

export const PAPER = 235;
const WHITE = [1, 1, 1];
/** How much red, green and blue each lets through. */
export const LAMPS = { white: WHITE, warm: [1, 0.92, 0.75], tungsten: [1, 0.8, 0.55], cold: [0.7, 0.85, 1] };
export const PENS = {
  paleBlue: [140, 165, 220],
  paleRed: [230, 140, 140],
  green: [90, 180, 110],
  pencil: [125, 125, 125],
};
const MAX_TILT = (40 * Math.PI) / 180;

/** Calls `visit` with the index and the place of each of the surface's pixels near a point. */
function eachPixel({ width, height, pxPerMm }, [x, y], reachMm, visit) {
  const [left, top] = [x - reachMm, y - reachMm].map((mm) => Math.max(0, Math.floor(mm * pxPerMm)));
  for (let row = top; row < Math.min(height, (y + reachMm) * pxPerMm + 1); row++) {
    for (let column = left; column < Math.min(width, (x + reachMm) * pxPerMm + 1); column++) {
      visit(row * width + column, [column / pxPerMm, row / pxPerMm]);
    }
  }
}

/** A colour is one grey, or red, green and blue. The darker of two coats shows. */
function coat({ planes }, pixel, colour) {
  for (let channel = 0; channel < 3; channel++)
    planes[channel].data[pixel] = Math.min(planes[channel].data[pixel], colour[channel] ?? colour);
}

const paint = (surface, at, reachMm, colourAt) =>
  eachPixel(surface, at, reachMm, (pixel, point) => coat(surface, pixel, colourAt(point)));

const dab = (surface, at, widthMm, ink) =>
  paint(surface, at, widthMm / 2, (point) => (distance(point, at) <= widthMm / 2 ? ink : 255));

/** Draws straight from corner to corner. */
export function drawStroke({ surface, strokes }, corners, widthMm, ink) {
  const points = corners.slice(1).flatMap((to, index) => {
    const steps = Math.ceil(distance(corners[index], to) * surface.pxPerMm);
    return Array.from({ length: steps }, (_, step) => mix(corners[index], to, step / steps));
  });
  for (const point of points) dab(surface, point, widthMm, ink);
  strokes.push({ points, widthMm });
}

/**
 * Prints lines between the markers, or squares. Every fifth line is `bold` times as wide,
 * and `margin` is the colour of one line across them.
 */
export function printRuling(
  { surface, sizeMm, poses, set },
  { spacingMm, widthMm, colour, angle = 0, squared = false, bold = 1, margin = undefined },
) {
  const middle = scale(sizeMm, 0.5);
  const cover = (offMm, lineMm) => clamp((lineMm / 2 - Math.abs(offMm)) * surface.pxPerMm + 0.5, 0, 1);
  const ruled = (mm) => {
    const line = Math.round(mm / spacingMm);
    return cover(mm - line * spacingMm, line % 5 === 0 ? bold * widthMm : widthMm);
  };
  const markers = [...poses.values()];
  eachPixel(surface, middle, Math.max(...middle), (pixel, point) => {
    const [along, across] = rotate(sub(point, middle), -angle);
    const inMargin = margin ? cover(along + 0.25 * sizeMm[0], widthMm) : 0;
    const share = Math.max(inMargin, ruled(across), squared ? ruled(along) : 0);
    if (share === 0 || markers.some(({ at }) => sub(point, at).every((mm) => Math.abs(mm) < 0.6 * set.cardMm))) return;
    coat(
      surface,
      pixel,
      (inMargin ? margin : colour).map((value) => PAPER + (value - PAPER) * share),
    );
  });
}

function paintMarker(surface, set, id, pose) {
  const valueAt = (point) => {
    const local = rotate(sub(point, pose.at), -pose.angle);
    const outMm = Math.max(...local.map(Math.abs));
    const [column, row] = local.map((mm) => Math.floor((mm / set.sideMm + 0.5) * CELLS));
    if (outMm < set.sideMm / 2) return isBlack(id, column, row) ? 35 : 255;
    // A loose card's edge throws a shadow.
    return set === LOOSE && Math.abs(outMm - set.cardMm / 2) < 0.6 ? 140 : 255;
  };
  // Two samples a pixel, lest an edge along the grid be off by half a pixel.
  const nudge = 0.25 / surface.pxPerMm;
  paint(surface, pose.at, set.cardMm * 0.72, (point) =>
    Math.min(PAPER, (valueAt(add(point, [nudge, nudge])) + valueAt(sub(point, [nudge, nudge]))) / 2),
  );
}

/** Bare paper with markers on it. */
export function blankSurface(sizeMm, pxPerMm, set, poses) {
  const [width, height] = sizeMm.map((mm) => mm * pxPerMm);
  const planes = [0, 1, 2].map(() => ({ width, height, data: new Uint8Array(width * height).fill(PAPER) }));
  const surface = { width, height, pxPerMm, planes };
  for (const [id, pose] of poses) paintMarker(surface, set, id, pose);
  return surface;
}

/** The printed sheet, or a whiteboard of one metre square with nine loose markers at any angle. Without a pen's colour, strokes are grey. */
export function drawScene(kind: 'sheet' | 'board', seed: number, strokeCount = 9, pen = undefined) {
  const random = createRandom(seed);
  const isSheet = kind === 'sheet';
  const [set, sizeMm, pxPerMm] = isSheet ? [SHEET, SHEET_MM, 7] : [LOOSE, [1000, 1000], 2];
  const loosePose = (index) => ({
    at: [index % 3, Math.floor(index / 3)].map((step) => 80 + 420 * step + between(random, -15, 15)),
    angle: between(random, -Math.PI, Math.PI),
  });
  const poses = isSheet ? SHEET_POSES : new Map(LOOSE.ids.slice(0, 9).map((id, index) => [id, loosePose(index)]));
  const surface = blankSurface(sizeMm, pxPerMm, set, poses);

  const marginMm = isSheet ? 36 : 70;
  const anywhere = () => sizeMm.map((mm) => between(random, marginMm, mm - marginMm));
  const isFree = (point) =>
    point.every((mm, axis) => mm > marginMm && mm < sizeMm[axis] - marginMm) &&
    [...poses.values()].every(({ at }) => distance(at, point) > set.cardMm * 0.9);
  const stepMm = 1 / pxPerMm;
  const strokes = [];
  while (strokes.length < strokeCount) {
    const points = [];
    let [at, angle, bend] = [anywhere(), between(random, 0, 7), 0];
    for (; isFree(at) && points.length < 1500; angle += bend) {
      points.push(at);
      bend = 0.99 * bend + 0.0007 * gaussian(random);
      at = add(at, rotate([stepMm, 0], angle));
    }
    if (points.length < 200) continue;
    const widthMm = isSheet ? between(random, 0.5, 2.5) : between(random, 2, 5);
    const ink = pen ?? between(random, 30, 120);
    for (const point of points) dab(surface, point, widthMm, ink);
    strokes.push({ points, widthMm });
  }
  for (let speck = 0; speck < 40; speck++) dab(surface, anywhere(), between(random, 2, 7) * stepMm, 70);
  return { kind, set, random, sizeMm, surface, poses, strokes };
}

function blurred(values, width, radius) {
  let from = values;
  for (const stride of [1, width, 1, width]) {
    const to = new Float32Array(from.length);
    for (let at = 0; at < to.length; at++) {
      let sum = 0;
      for (let near = at - radius * stride; near <= at + radius * stride; near += stride)
        sum += from[near >= 0 && near < to.length ? near : at];
      to[at] = sum / (2 * radius + 1);
    }
    from = to;
  }
  return from;
}

/** Shows at least the part between two corners, given as shares of the scene. `lamps` tint its left and its right. */
export function photograph(
  scene,
  from = [0, 0],
  to = [1, 1],
  { width = 1600, height = 1200, blurPx = 1, lamps = [WHITE, WHITE] } = {},
) {
  const { random, sizeMm, surface } = scene;
  const inMm = ([x, y]) => [x * sizeMm[0], y * sizeMm[1]];
  const middle = inMm(mix(from, to, 0.5));
  const corners = [from, to, [from[0], to[1]], [to[0], from[1]]].map(inMm);
  const spin = (angle) =>
    Matrix.from1DArray(3, 3, [...rotate([1, 0], -angle), 0, ...rotate([0, 1], -angle), 0, 0, 0, 1]);
  const [tilt, axis] = [pick(random, [MAX_TILT, between(random, 0, MAX_TILT)]), between(random, 0, 7)];
  const lean = Matrix.from1DArray(3, 3, [1, 0, 0, 0, ...rotate([1, 0], -tilt), 0, ...rotate([0, 1], -tilt)]);
  const turn = spin(between(random, -0.1, 0.1) - axis)
    .mmul(lean)
    .mmul(spin(axis));
  const lens = Matrix.from1DArray(3, 3, [0.8 * width, 0, width / 2, 0, 0.8 * width, height / 2, 0, 0, 1]);
  const cameraAt = (awayMm) =>
    lens.mmul(turn.clone().setColumn(2, [0, 0, awayMm])).mmul(Matrix.eye(3).setColumn(2, [-middle[0], -middle[1], 1]));
  const shows = (camera, corner) => {
    const [x, y] = project(camera.to1DArray(), ...corner);
    return x > 0 && y > 0 && x < width && y < height;
  };
  let awayMm = distance(corners[0], middle);
  while (!corners.every((corner) => shows(cameraAt(awayMm), corner))) awayMm *= 1.03;
  const toScene = inverse(cameraAt(awayMm)).to1DArray();

  const spot = () => [between(random, 0.2, 0.8) * width, between(random, 0.2, 0.8) * height];
  const shadows = [0, 1].map(() => {
    const [[x, y], [dx, dy]] = [spot(), rotate([1, 0], between(random, 0, 7))];
    return { x, y, dx, dy, depth: between(random, 0.15, 0.35), softPx: between(random, 0.004, 0.05) * width };
  });
  const [[glareX, glareY], glarePx] = [spot(), between(random, 0.04, 0.1) * width];
  const [glare, slope] = [between(random, 60, 150), between(random, -0.3, 0.3)];
  const sharp = surface.planes.map(() => new Float32Array(width * height));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = project(toScene, x, y);
      const isOn = at[0] > 0 && at[1] > 0 && at[0] < sizeMm[0] && at[1] < sizeMm[1];
      let light = 0.88 + slope * (x / width - 0.5);
      for (const shadow of shadows) {
        const inside = ((x - shadow.x) * shadow.dx + (y - shadow.y) * shadow.dy) / shadow.softPx;
        light *= 1 - shadow.depth * Math.max(0, Math.min(1, inside));
      }
      const shine = glare * Math.exp(-((x - glareX) ** 2 + (y - glareY) ** 2) / glarePx ** 2);
      for (let channel = 0; channel < 3; channel++) {
        const value = isOn ? sample(surface.planes[channel], at[0] * surface.pxPerMm, at[1] * surface.pxPerMm) : 90;
        const tint = lamps[0][channel] + ((lamps[1][channel] - lamps[0][channel]) * x) / width;
        sharp[channel][y * width + x] = (value * light + shine) * tint;
      }
    }
  }
  const deviation = between(random, 2, 6);
  const noise = Float32Array.from({ length: 65_521 }, () => deviation * gaussian(random));
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const soft = sharp.map((plane) => blurred(plane, width, blurPx));
  for (let pixel = 0; pixel < width * height; pixel++) {
    const grain = below(random, noise.length - 2);
    for (let channel = 0; channel < 3; channel++)
      data[pixel * 4 + channel] = soft[channel][pixel] + noise[grain + channel];
  }
  return { width, height, data };
}

/** Four photos, each of a good quarter. */
export function photographQuarters(scene, options) {
  const reach = scene.kind === 'sheet' ? 0.7 : 0.58;
  return [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map((corner) => {
    const from = corner.map((side) => side * (1 - reach));
    return photograph(scene, from, add(from, [reach, reach]), options);
  });
}
