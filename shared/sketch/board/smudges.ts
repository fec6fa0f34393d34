// A quick turn blurs a marker past reading. It stays a dark smudge of a known size, which rushes through the picture.
import { centroid, clamp, distance, scale, sub, type Vec } from '../../geometry.ts';
import { cv, reduced, withOwned } from '../opencv.ts';
import type { Picture } from '../picture.ts';

/** The picture is reduced until a marker is this wide. */
const SIDE_PX = 7;
/** A smudge is darker than the ground on each of its four sides by this share. */
const MIN_CONTRAST = 0.2;
const MAX_SMUDGES = 3;
/** In one frame of a quick turn, the picture moves by this many pixels. In a slower one, markers can be read. */
const RUSH_PX = { least: 20, most: 150 };

/** The middles of the darkest smudges of about this width, darkest first. */
export function findSmudges({ width, height, data }: Picture, sidePx: number): Vec[] {
  return withOwned((own) => {
    const image = own(cv.matFromArray(height, width, cv.CV_8UC4, data));
    cv.cvtColor(image, image, cv.COLOR_RGBA2GRAY);
    const small = own(reduced(image, Math.max(2, sidePx / SIDE_PX)));
    cv.blur(small, small, new cv.Size(SIDE_PX - 2, SIDE_PX - 2));
    const { cols, rows, data: levels } = small;
    const levelAt = (x: number, y: number): number =>
      levels[clamp(y, 0, rows - 1) * cols + clamp(x, 0, cols - 1)] as number;
    let dark: { at: Vec; contrast: number }[] = [];
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        const beside = Math.min(levelAt(x - SIDE_PX, y), levelAt(x + SIDE_PX, y));
        const contrast = 1 - levelAt(x, y) / Math.min(beside, levelAt(x, y - SIDE_PX), levelAt(x, y + SIDE_PX));
        if (contrast > MIN_CONTRAST) dark.push({ at: [x, y], contrast });
      }
    }
    dark.sort((a, b) => b.contrast - a.contrast);
    const middles: Vec[] = [];
    while (dark[0] && middles.length < MAX_SMUDGES) {
      const darkest = dark[0].at;
      const isPart = ({ at }: { at: Vec }): boolean => distance(at, darkest) < 2 * SIDE_PX;
      const [x, y] = centroid(dark.filter(isPart).map(({ at }) => at));
      middles.push([((x + 0.5) * width) / cols - 0.5, ((y + 0.5) * height) / rows - 0.5]);
      dark = dark.filter((one) => !isPart(one));
    }
    return middles;
  });
}

/** How far the smudges move in a frame, if they rush. The two lists are from pictures this many frames apart. */
export function rushOf(before: readonly Vec[], now: readonly Vec[], frames: number): Vec | undefined {
  const moves = now.flatMap((to) => before.map((from) => scale(sub(to, from), 1 / frames)));
  const [shortest] = moves.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const px = shortest ? Math.hypot(...shortest) : 0;
  return px > RUSH_PX.least && px < RUSH_PX.most ? shortest : undefined;
}
