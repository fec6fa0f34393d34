// Seeded whiteboards with a landscape on them, as visitors would draw one.
import { add, FULL_TURN, rotate } from '../../../shared/geometry.ts';
import { below, between, createRandom } from '../../../shared/random.ts';
import { LOOSE } from '../../../shared/sketch/markers.ts';
import { blankSurface, drawStroke } from '../photos.ts';

const SIZE_MM = [1200, 850];
const PX_PER_MM = 2;
/** The first four are always there. */
const MARKER_PLACES = [
  [75, 75],
  [1125, 75],
  [1125, 775],
  [75, 775],
  [600, 70],
  [70, 420],
];

const along = (count, pointAt) => Array.from({ length: count + 1 }, (_, step) => pointAt(step / count));

/** A sum of sine waves with random phases. Each wave is its height and how often it repeats from 0 to 1. */
export function waves(random, sizes) {
  const phases = sizes.map(() => between(random, 0, FULL_TURN));
  return (at) =>
    sizes.reduce((sum, [height, rate], index) => sum + height * Math.sin(FULL_TURN * rate * at + phases[index]), 0);
}

/** Hills with two trees, a cave below them and islands above, in four to six loose markers. */
export function drawWhiteboard(seed: number) {
  const random = createRandom(seed);
  const poses = new Map(
    MARKER_PLACES.slice(0, 4 + below(random, 3)).map((place, index) => [
      LOOSE.ids[index],
      { at: place.map((mm) => mm + between(random, -15, 15)), angle: between(random, -0.12, 0.12) },
    ]),
  );
  const scene = { sizeMm: SIZE_MM, poses, surface: blankSurface(SIZE_MM, PX_PER_MM, LOOSE, poses), strokes: [] };
  const draw = (points) => drawStroke(scene, points, between(random, 2.5, 5), between(random, 30, 110));
  function drawLoop(middle, halfWidth, halfHeight) {
    const bulge = waves(random, [
      [0.12, 3],
      [0.06, 5],
    ]);
    draw(
      along(60, (turn) => {
        const [x, y] = rotate([1 + bulge(turn), 0], turn * FULL_TURN);
        return add(middle, [x * halfWidth, y * halfHeight]);
      }),
    );
  }
  const hills = waves(random, [
    [between(random, 25, 50), between(random, 1.2, 2.2)],
    [between(random, 10, 22), between(random, 3.5, 5)],
    [between(random, 1, 3), between(random, 10, 16)],
  ]);
  const groundAt = (share) => [160 + 880 * share, 510 + hills(share)];
  draw([[165, 690], ...along(220, groundAt), [1035, 690], [165, 690]]);
  drawLoop([between(random, 350, 850), 635], between(random, 50, 110), 28);
  for (const x of [330, 600, 870])
    drawLoop(
      [x + between(random, -40, 40), between(random, 230, 310)],
      between(random, 50, 90),
      between(random, 18, 32),
    );
  for (const share of [between(random, 0.1, 0.4), between(random, 0.6, 0.9)]) {
    const top = add(groundAt(share), [between(random, -6, 6), -45]);
    draw([groundAt(share), top]);
    drawLoop(add(top, [0, -20]), 24, 20);
  }
  return { ...scene, groundAt };
}
