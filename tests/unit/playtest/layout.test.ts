import { expect, test } from 'vitest';
import { layOutSheets, SHEET_SIZE } from '../../../renderer/playtest/layout.ts';
import { uprightArea } from '../../../shared/game-kit/sheet.ts';
import { rotate, scale } from '../../../shared/geometry.ts';
import { EDGES } from '../../../shared/playtest/protocol.ts';

const seatings = (count) =>
  count === 0 ? [[]] : seatings(count - 1).flatMap((edges) => EDGES.map((edge) => [...edges, edge]));
const quarters = ({ angle }) => Math.round(angle / (Math.PI / 2));

test.each([[[640, 360]], [[360, 640]], [[640, 640]], [[1000, 750]], [[1750, 750]]])(
  'on a table of %j, any seating gives each sheet a place of its own, with keys of 25 mm',
  (sizeMm) => {
    const faults = [];
    for (const edges of [1, 2, 3, 4].flatMap(seatings)) {
      const { zoom, sheets } = layOutSheets({ sizeMm }, edges, false);
      const areas = sheets.map((pose) => uprightArea(pose, scale(SHEET_SIZE, zoom)));
      const isOff = ({ at, size }) =>
        [0, 1].some((axis) => Math.abs(at[axis] - sizeMm[axis] / 2) + size[axis] / 2 > sizeMm[axis] / 2 + 0.01);
      const meet = (a, b) =>
        a !== b && [0, 1].every((axis) => Math.abs(a.at[axis] - b.at[axis]) < (a.size[axis] + b.size[axis]) / 2);
      const facesOutwards = ({ at, angle }) => rotate([at[0] - sizeMm[0] / 2, at[1] - sizeMm[1] / 2], -angle)[1] > 0;
      if (
        zoom * 53 < 25 ||
        areas.some((a) => isOff(a) || areas.some((b) => meet(a, b))) ||
        !sheets.every(facesOutwards)
      )
        faults.push(edges);
    }
    expect(faults).toEqual([]);
  },
);

test('people keep their edges where there is room, and an upright screen has no far side', () => {
  const four = ['near', 'far', 'right', 'left'];
  expect(layOutSheets({ sizeMm: [1000, 750] }, four, false).sheets.map(quarters)).toEqual([0, 2, 3, 1]);
  expect(layOutSheets({ sizeMm: [640, 360] }, four, false).sheets.map(quarters)).toEqual([0, 2, 0, 2]);
  expect(layOutSheets({ sizeMm: [1000, 750] }, four, true).sheets.map(quarters)).toEqual([0, 0, 0, 0]);
});
