import { expect, test } from 'vitest';
import { layOutResult, RESULT_HEIGHT, RESULT_WIDTH } from '../../renderer/menus/result-layout.ts';
import { QUARTER_TURN, rotate } from '../../shared/geometry.ts';

const spans = ({ at, zoom }, size) =>
  at.map((mm, axis) => [-0.5, 0.5].map((half) => mm + half * zoom * Math.abs(size[axis])));

test.each([
  [640, 360],
  [640, 480],
  [840, 360],
  [1000, 750],
  [750, 1000],
  [1400, 600],
  [1900, 1070],
])('at %i x %i, the result and the final position lie on the table and apart, from every side', (...sizeMm) => {
  for (let variant = 0; variant < 16; variant++) {
    const [angle, hasScores, reach] = [(variant % 4) * QUARTER_TURN, (variant & 4) > 0, variant >= 8];
    const { panel, picture } = layOutResult(sizeMm, angle, hasScores, reach);
    const panelSize = rotate([RESULT_WIDTH, hasScores ? RESULT_HEIGHT.withScores : RESULT_HEIGHT.plain], angle);
    const [one, other] = [spans(panel, panelSize), spans(picture, sizeMm)];
    for (const box of [one, other]) expect(box.every(([from, to], axis) => from >= 0 && to <= sizeMm[axis])).toBe(true);
    expect(one.some(([from, to], axis) => to <= other[axis][0] || from >= other[axis][1])).toBe(true);
    expect(picture.zoom).toBeGreaterThan(0.4);
  }
});
