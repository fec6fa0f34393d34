import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from './test-folder.ts';

const SIZE = { width: 1600, height: 1200 };
/** The first and last rows of a frame have a grey of its own, by which it is known when all of it has arrived. */
const STAMP = { rows: 4, step: 30 };

/** Chromium's fake webcam. It loops a film of one frame, and reads that from the file each time. */
export function fakeCamera() {
  const path = join(testFolder(), 'camera.y4m');
  const { width, height } = SIZE;
  let stamp = 0;

  function write(greyAt, flag) {
    const isStamp = (pixel) => Math.min(pixel, width * height - 1 - pixel) < STAMP.rows * width;
    const luma = new Uint8Array(width * height).map(
      (_, pixel) => 16 + (219 / 255) * (isStamp(pixel) ? stamp : greyAt(pixel)),
    );
    const head = `YUV4MPEG2 W${width} H${height} F4:1 Ip A1:1 C420jpeg\nFRAME\n`;
    writeFileSync(path, Buffer.concat([Buffer.from(head), luma, Buffer.alloc(luma.length / 2, 128)]), { flag });
  }
  write(() => 200, 'w');

  /** Holds a photo up to the camera, which has shown a bare wall so far. */
  async function show(page, photo) {
    stamp += STAMP.step;
    write((pixel) => photo.data[4 * pixel + 1], 'r+');
    await page.waitForFunction(
      ([grey, within]) => {
        const video = document.querySelector('video');
        const context = new OffscreenCanvas(1, video.videoHeight || 1).getContext('2d');
        context.drawImage(video, 0, 0);
        const { data } = context.getImageData(0, 0, 1, context.canvas.height);
        return [data[0], data.at(-4)].every((seen) => Math.abs(seen - grey) < within);
      },
      [stamp, STAMP.step / 3],
      { polling: 100 },
    );
  }

  return {
    ...SIZE,
    show,
    switches: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${path}`],
  };
}
