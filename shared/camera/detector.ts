import type { Grey } from '../sketch/picture.ts';
import type { CameraFrame } from './frame.ts';
import type { Thresholds, Tuning } from './tuning.ts';

/** The largest picture that the detector takes. */
export const MAX_PICTURE_PX = [1920, 1200] as const;

/** What the detector has worked out, for the wizard and the doctor. */
export interface Inspection {
  /** The thresholds that it would choose by itself. */
  automatic: Required<Thresholds>;
  /** The sensor's noise, in grey levels. */
  noise: number;
  /** Whether things show brighter or darker than the bare table. It is null until something has been seen. */
  polarity: 'bright' | 'dark' | null;
  isAlternating: boolean;
}

/** Grey pictures in, frames of blobs out. */
export interface Detector {
  /** Takes the camera's next picture, and keeps no reference to it. A picture of another size starts afresh. */
  see(picture: Grey, tMs: number): CameraFrame;
  retune(tuning: Tuning): void;
  /** Takes the next pictures for the bare table. */
  relearn(): void;
  inspect(): Inspection;
  /** How far each pixel of the picture that was seen last differs from the bare table. */
  difference(picture: Grey): Grey;
}

export function createDetector(_tuning: Tuning): Detector {
  let background: Uint8Array | undefined;
  let sequence = 0;
  let lastId = 0;
  let last: CameraFrame['blobs'] = [];
  const difference = ({ width, height, data }: Grey): Grey => ({
    width,
    height,
    data: data.map((grey, pixel) => Math.abs(grey - (background?.[pixel] ?? grey))),
  });
  return {
    see(picture) {
      if (background?.length !== picture.data.length) background = Uint8Array.from(picture.data);
      const { width, height, data } = difference(picture);
      const blobs: CameraFrame['blobs'] = [];
      for (let seed = 0; seed < data.length; seed++) {
        if ((data[seed] as number) < 50) continue;
        const pixels = [seed];
        data[seed] = 0;
        let [x, y] = [0, 0];
        for (const pixel of pixels) {
          x += (pixel % width) + 0.5;
          y += Math.floor(pixel / width) + 0.5;
          for (const next of [pixel - 1, pixel + 1, pixel - width, pixel + width]) {
            if (!((data[next] as number) >= 50)) continue;
            data[next] = 0;
            pixels.push(next);
          }
        }
        const count = pixels.length;
        if (count < 6 || blobs.length > 200) continue;
        const at = [x / count / width, y / count / height] as const;
        const same = last.findIndex((old) => Math.hypot(old.at[0] - at[0], old.at[1] - at[1]) < 0.02);
        const sessionId = (same >= 0 && last.splice(same, 1)[0]?.sessionId) || ++lastId;
        const size = [Math.sqrt(count) / width, Math.sqrt(count) / height] as const;
        blobs.push({ sessionId, at, angle: 0, size, area: count / data.length });
      }
      last = [...blobs];
      return { light: 'steady', sequence: ++sequence, blobs, markers: [] };
    },
    retune() {},
    relearn() {
      background = undefined;
    },
    inspect: () => ({ automatic: { contrast: 50, sharpness: 0.5 }, noise: 1, polarity: null, isAlternating: false }),
    difference,
  };
}
