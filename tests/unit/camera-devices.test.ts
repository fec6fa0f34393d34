import { expect, test } from 'vitest';
import { numberCameras } from '../../renderer/camera/devices.ts';
import { createLumaReader } from '../../renderer/camera/luma.ts';

const device = (deviceId, label = 'Eye') => ({ label, deviceId });
const numbers = (cameras) => cameras.map(({ deviceId, nth }) => `${deviceId}${nth}`);

test('cameras of one name are numbered in order, and none takes the place of an unplugged twin', () => {
  const all = numberCameras([device('a'), device('w', 'Webcam'), device('b')], []);
  expect(numbers(all)).toEqual(['a0', 'w0', 'b1']);
  const unplugged = numberCameras([device('b')], all);
  expect(numbers(unplugged)).toEqual(['b1']);
  // It comes back under another id, and later in the system's order.
  expect(numbers(numberCameras([device('b'), device('c')], unplugged))).toEqual(['b1', 'c0']);
});

/** Two pixels by one, which convert to red and white as a browser's frames do when asked for RGBX. */
function frameOf(format, own) {
  const bytesFor = (options) => (options.format === 'RGBX' ? [255, 0, 0, 255, 255, 255, 255, 255] : own);
  return {
    format,
    visibleRect: { width: 2, height: 1 },
    allocationSize: (options) => bytesFor(options).length,
    copyTo: async (bytes, options) => bytes.set(bytesFor(options)),
  };
}

test('brightness is the first plane where that is luma, and is otherwise worked out from the colours', async () => {
  const lumaOf = createLumaReader();
  for (const format of ['I420', 'I420A', 'I422', 'I444', 'NV12'])
    expect([...(await lumaOf(frameOf(format, [10, 20, 128, 128]))).data]).toEqual([10, 20]);
  for (const format of ['BGRA', 'RGBX', 'I420P10'])
    expect([...(await lumaOf(frameOf(format, []))).data]).toEqual([76, 255]);
});
