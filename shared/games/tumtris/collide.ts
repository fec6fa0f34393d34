import SAT from 'sat';
import { cellCentres, distance, type Pose, type Vec } from '../../game-kit/index.ts';
import { isSolid } from './grid.ts';
import type { Board, Piece } from './state.ts';

/** A brick's side, in cells. The clearance lets a hand slide a piece into a gap of its own width. */
export const BRICK_SIZE = 0.92;
/** Cut corners funnel a piece into a gap instead of catching on its edge. */
export const CHAMFER = 0.2;
/** No point of any piece is further than this from its centroid. */
export const REACH = 2.05;

const polygon = (corners: Vec[]): SAT.Polygon =>
  new SAT.Polygon(
    new SAT.Vector(),
    corners.map(([x, y]) => new SAT.Vector(x, y)),
  );

function brickOutline(): SAT.Polygon {
  const far = BRICK_SIZE / 2;
  const near = far - CHAMFER;
  const half: Vec[] = [
    [far, -near],
    [far, near],
    [near, far],
    [-near, far],
  ];
  return polygon([...half, ...half.map(([x, y]): Vec => [-x, -y])]);
}

// These polygons are reused by every collision test, as building one costs more than testing it.
const moving = brickOutline();
const neighbour = brickOutline();
const solid = polygon([
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
  [-0.5, -0.5],
]);
const response = new SAT.Response();

function place(outline: SAT.Polygon, at: Vec, angle: number): SAT.Polygon {
  outline.pos.x = at[0];
  outline.pos.y = at[1];
  return outline.angle === angle ? outline : outline.setAngle(angle);
}

/** Half the side of the upright box round a brick. */
const extent = (angle: number): number => (BRICK_SIZE / 2) * (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));

/** Calls `visit` with each brick of the piece and each obstacle whose upright box it touches. */
function nearPairs(board: Board, piece: Piece, pose: Pose, visit: (brick: Vec, obstacle: SAT.Polygon) => void): void {
  const bricks = cellCentres(piece.shape, pose, 1);
  const half = extent(pose.angle);
  for (const brick of bricks) {
    for (let y = Math.round(brick[1] - half); y <= Math.round(brick[1] + half); y++) {
      for (let x = Math.round(brick[0] - half); x <= Math.round(brick[0] + half); x++) {
        if (isSolid(board, x, y)) visit(brick, place(solid, [x, y], 0));
      }
    }
  }
  for (const other of board.pieces) {
    if (other.id === piece.id || distance(other.at, pose.at) > 2 * REACH) continue;
    const apart = half + extent(other.angle);
    for (const theirs of cellCentres(other.shape, other, 1)) {
      for (const brick of bricks) {
        if (Math.abs(brick[0] - theirs[0]) < apart && Math.abs(brick[1] - theirs[1]) < apart) {
          visit(brick, place(neighbour, theirs, other.angle));
        }
      }
    }
  }
}

/**
 * The shortest push out of the deepest overlap that the piece would have at `pose`, or null if it is free there.
 * Taking the deepest keeps a sliding piece from catching on the seams of a flat row.
 */
export function pushOut(board: Board, piece: Piece, pose: Pose): Vec | null {
  let push: Vec | null = null;
  let deepest = 0;
  nearPairs(board, piece, pose, (brick, obstacle) => {
    if (
      SAT.testPolygonPolygon(place(moving, brick, pose.angle), obstacle, response.clear()) &&
      response.overlap > deepest
    ) {
      deepest = response.overlap;
      push = [-response.overlapV.x, -response.overlapV.y];
    }
  });
  return push;
}

export const isFree = (board: Board, piece: Piece, pose: Pose): boolean => pushOut(board, piece, pose) === null;
