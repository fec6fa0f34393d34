// Where each participant's sheet lies on a table of any size, and where that leaves room for the experimenter.
import { type Area, uprightArea } from '../../shared/game-kit/sheet.ts';
import { add, type Pose, QUARTER_TURN, rotate, scale, type Vec } from '../../shared/geometry.ts';
import { EDGES, type Edge } from '../../shared/playtest/protocol.ts';
import { type Table, tableAngle } from '../../shared/table.ts';

/** In the sheet's own pixels. At the least zoom, four of them cover the smallest table, and a key is 25 mm wide. */
export const SHEET_SIZE: Vec = [660, 372];
/** At the most, a sheet's top is still within a child's reach. */
const ZOOMS = [0.8, 0.74, 0.68, 0.62, 0.56, 0.52, 0.48];
/** A sheet keeps this far from the table's rim where there is room, as touches are tracked worst there. */
const MARGIN_MM = 12;
const STAFF_BUTTON_SIZE: Vec = [110, 110];

export interface Layout {
  zoom: number;
  sheets: Pose[];
  /** Undefined if the sheets leave no room. Holding a corner does the same as the button. */
  staffButton: Vec | undefined;
}

const overlap = (a: Area, b: Area): boolean =>
  [0, 1].every(
    (axis) => 2 * Math.abs((a.at[axis] ?? 0) - (b.at[axis] ?? 0)) < (a.size[axis] ?? 0) + (b.size[axis] ?? 0),
  );

/** Those who share an edge share its length. The poses are around the middle of a table that is wider than deep. */
function placeAlong([long, short]: Vec, edges: readonly Edge[], zoom: number): Pose[] {
  const depthMm = SHEET_SIZE[1] * zoom;
  return edges.map((edge, index) => {
    const side = EDGES.indexOf(edge);
    const [alongMm, acrossMm] = side % 2 ? [short, long] : [long, short];
    const count = (among: readonly Edge[]): number => among.filter((other) => other === edge).length;
    const share = (count(edges.slice(0, index)) + 0.5) / count(edges) - 0.5;
    const marginMm = Math.max(0, Math.min(MARGIN_MM, acrossMm / 2 - depthMm - 1));
    const angle = side * QUARTER_TURN;
    return { at: rotate([share * alongMm, (acrossMm - depthMm) / 2 - marginMm], angle), angle };
  });
}

/** Seats everybody at the long edges, two at most at each, and leaves as many as possible where they were. */
function atLongEdges(edges: readonly Edge[]): Edge[] {
  const free = { near: 2, far: 2 };
  const take = (edge: Edge): Edge | undefined =>
    (edge === 'near' || edge === 'far') && free[edge]-- > 0 ? edge : undefined;
  return edges.map(take).map((edge) => edge ?? (take(free.near >= free.far ? 'near' : 'far') as Edge));
}

/** On an upright screen, every sheet faces the one side from which it can be read. */
export function layOutSheets(table: Table, edges: readonly Edge[], isUpright: boolean): Layout {
  const sizeMm: Vec = [Math.max(...table.sizeMm), Math.min(...table.sizeMm)];
  const isOnTable = ({ at, size }: Area): boolean =>
    2 * Math.abs(at[0]) + size[0] <= sizeMm[0] && 2 * Math.abs(at[1]) + size[1] <= sizeMm[1] + 1e-6;
  const trials = (isUpright ? [atLongEdges(edges)] : [edges, atLongEdges(edges)]).flatMap((seating) =>
    ZOOMS.map((zoom) => {
      const poses = placeAlong(sizeMm, seating, zoom);
      return { zoom, poses, areas: poses.map((pose) => uprightArea(pose, scale(SHEET_SIZE, zoom))) };
    }),
  );
  const { zoom, poses, areas } =
    trials.find((trial) =>
      trial.areas.every(
        (area, index) => isOnTable(area) && !trial.areas.slice(0, index).some((other) => overlap(area, other)),
      ),
    ) ?? (trials.at(-1) as (typeof trials)[number]);

  const size = scale(STAFF_BUTTON_SIZE, zoom);
  const [x, y] = [(sizeMm[0] - size[0]) / 2 - 2 * MARGIN_MM, (sizeMm[1] - size[1]) / 2 - MARGIN_MM];
  const spots: Vec[] = [
    [x, -y],
    [-x, -y],
    [x, 0],
    [0, 0],
  ];
  const spot = spots.find((at) => !areas.some((area) => overlap(area, { at, size })));
  const onTable = (at: Vec): Vec => add(scale(table.sizeMm, 0.5), rotate(at, tableAngle(table)));
  return {
    zoom,
    sheets: poses.map(({ at, angle }) => ({ at: onTable(at), angle: isUpright ? 0 : angle + tableAngle(table) })),
    staffButton: spot && onTable(spot),
  };
}
