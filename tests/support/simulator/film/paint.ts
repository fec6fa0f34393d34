// Paints shapes into a picture of light levels, exact to a fraction of a pixel, with lens blur and motion blur.
import { add, cross, distance, rotate, sub } from '../../../../shared/geometry.ts';

/** A canvas counts light in this many steps for each grey level. */
export const STEPS = 16;
const MAX_MOTION_SAMPLES = 9;

/** How much of a pixel lies inside an edge, given how far inside its centre is, in half-widths of the blur. */
const covered = (depth) => (depth <= -1 ? 0 : depth >= 1 ? 1 : 0.5 + depth * (0.75 - 0.25 * depth * depth));

/** Where a pose appears: its centre in pixels, and the steps in pixels for a mm along each of its axes. */
function placeOf({ at, angle }, toPx) {
  const centre = toPx(at);
  const stepOf = (axis) => sub(toPx(add(at, rotate(axis, angle))), centre);
  return { centre, across: stepOf([1, 0]), down: stepOf([0, 1]) };
}

/** How much of a pixel is covered by the cells of a print. Places and the blur count in cells, from its corner. */
function printed(rows, u, v, blur) {
  const last = rows.length - 1;
  let sum = 0;
  for (let row = Math.max(0, Math.floor(v - blur)); row <= Math.min(last, v + blur); row++) {
    const height = covered((v - row) / blur) - covered((v - row - 1) / blur);
    for (let column = Math.max(0, Math.floor(u - blur)); column <= Math.min(last, u + blur); column++) {
      if (rows[row][column]) sum += height * (covered((u - column) / blur) - covered((u - column - 1) / blur));
    }
  }
  return sum;
}

/** Adds a share of the exposure to `cover`, which holds the pixels of `box`. */
function expose(cover, box, shape, { centre, across, down }, lensBlurPx, share) {
  const { sizeMm, cornerMm, rows, opacity = [1, 1], blurMm = [0, 0] } = shape;
  const area = cross(across, down);
  const [uPerX, uPerY, vPerX, vPerY] = [down[1] / area, -down[0] / area, -across[1] / area, across[0] / area];
  const lensMm = lensBlurPx / Math.sqrt(Math.abs(area));
  const [nearBlur, farBlur] = blurMm.map((mm) => Math.hypot(mm, lensMm));
  const [near, far] = opacity;
  const [flatU, flatV, perLength] = [sizeMm[0] / 2 - cornerMm, sizeMm[1] / 2 - cornerMm, 1 / sizeMm[1]];
  const [reachU, reachV] = [sizeMm[0] / 2 + farBlur, sizeMm[1] / 2 + farBlur];
  const { left, top, right, bottom } = box;
  const [centreX, centreY] = centre;
  for (let y = top, i = 0; y < bottom; y++) {
    for (let x = left; x < right; x++, i++) {
      const dx = x + 0.5 - centreX;
      const dy = y + 0.5 - centreY;
      const u = Math.abs(dx * uPerX + dy * uPerY);
      const v = dx * vPerX + dy * vPerY;
      if (u > reachU || v > reachV || v < -reachV) continue;
      if (rows) {
        const [perMm, half] = [rows.length * perLength, rows.length / 2];
        cover[i] += share * printed(rows, half + (dx * uPerX + dy * uPerY) * perMm, half + v * perMm, lensMm * perMm);
        continue;
      }
      const outU = u - flatU;
      const outV = Math.abs(v) - flatV;
      const depth = cornerMm - (outU > 0 && outV > 0 ? Math.sqrt(outU * outU + outV * outV) : Math.max(outU, outV));
      const place = 0.5 + v * perLength;
      const along = place < 0 ? 0 : Math.min(place, 1);
      const perBlur = 1 / (nearBlur + (farBlur - nearBlur) * along);
      // The second term is the opposite edge, which dims a shape that is narrower than its blur.
      const inside = covered(depth * perBlur) - covered((depth - 2 * (cornerMm + flatU)) * perBlur);
      cover[i] += share * inside * (near + (far - near) * along);
    }
  }
}

function boxOf({ sizeMm, blurMm = [0, 0] }, places, { width, height, lensBlurPx }) {
  const [halfU, halfV] = sizeMm.map((mm) => mm / 2 + blurMm[1]);
  const edges = (axis) =>
    places.flatMap(({ centre, across, down }) => {
      const reach = Math.abs(across[axis]) * halfU + Math.abs(down[axis]) * halfV + 1.5 * lensBlurPx;
      return [centre[axis] - reach, centre[axis] + reach];
    });
  const [left, top] = [0, 1].map((axis) => Math.max(0, Math.floor(Math.min(...edges(axis)))));
  const [right, bottom] = [width, height].map((end, axis) => Math.min(end, Math.ceil(Math.max(...edges(axis)))));
  return { left, top, right, bottom };
}

/** Paints a shape as it moves through an exposure whose middle is at `t`. A reflection adds its light to what is there. */
export function paint(canvas, shape, t) {
  const { width, levels, shading, cover, toPx, exposureMs, lensBlurPx } = canvas;
  const placeAt = (share) => placeOf(shape.poseAt(t + (share - 0.5) * exposureMs), toPx);
  const smearPx = shape.blurMm ? 0 : distance(placeAt(0).centre, placeAt(1).centre);
  const samples = Math.min(MAX_MOTION_SAMPLES, 1 + Math.floor(smearPx));
  const places = Array.from({ length: samples }, (_, i) => placeAt((i + 0.5) / samples));
  const box = boxOf(shape, places, canvas);
  const { left, top, right, bottom } = box;
  if (right <= left || bottom <= top) return;
  cover.fill(0, 0, (right - left) * (bottom - top));
  for (const place of places) expose(cover, box, shape, place, lensBlurPx, 1 / samples);
  const [level, isReflection] = [shape.grey * STEPS, shape.isReflection === true];
  for (let y = top, i = 0; y < bottom; y++) {
    for (let pixel = y * width + left; pixel < y * width + right; pixel++, i++) {
      if (cover[i] === 0) continue;
      levels[pixel] += 0.5 + cover[i] * (isReflection ? level : level * shading[pixel] - levels[pixel]);
    }
  }
}
