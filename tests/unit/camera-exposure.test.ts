import { expect, test } from 'vitest';
import { addExposure, judgeExposure, measureExposure, NO_EXPOSURES } from '../../shared/camera/exposure.ts';

const [width, height] = [320, 240];

/** A picture of one grey, with discs of `[x, y, radius, grey]`. */
function picture(ground, ...discs) {
  const data = new Uint8Array(width * height).map((_, pixel) => {
    const disc = discs.find(
      ([x, y, radius]) => Math.hypot((pixel % width) - x, Math.floor(pixel / width) - y) <= radius,
    );
    return disc?.[3] ?? ground;
  });
  return { width, height, data };
}

const judge = (pictures, rateHz = 60) =>
  judgeExposure(pictures.map(measureExposure).reduce(addExposure, NO_EXPOSURES), rateHz);

test.each([
  ['a black FTIR table that was touched once', [picture(2), picture(2, [99, 81, 2.5, 90]), picture(2)], []],
  ['lamp reflections', [picture(35, [90, 100, 14, 255], [220, 100, 14, 255])], []],
  ['the hot spot of a lamp above', [picture(120, [160, 120, 60, 255])], []],
  ['a bright shadow light', [picture(225)], []],
  ['a webcam whose white is 235', [picture(90, [0, 120, 170, 235])], ['blown-out']],
  ['one flash', [picture(40), picture(255), picture(40), picture(40)], []],
  ['no picture yet', [], []],
  ['a touch that barely shows', [picture(3, [99, 81, 4, 18])], ['too-dark']],
  ['a covered lens with a stuck pixel', [picture(1, [100, 80, 0, 255])], ['too-dark']],
  ['sunlight on half the table', [picture(90, [0, 120, 170, 255])], ['blown-out']],
  ['one of two lights blown out', [picture(10), picture(255), picture(10), picture(255)], ['blown-out']],
])('%s', (_name, pictures, faults) => {
  expect(judge(pictures)).toEqual(faults);
});

test('a camera is slow under 24 pictures a second, once its rate is known', () => {
  expect([0, 15, 23.9, 30].map((rateHz) => judge([picture(80)], rateHz))).toEqual([[], ['slow'], [], []]);
});
