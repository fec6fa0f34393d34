import type { Grey } from '../../shared/sketch/picture.ts';

/** These formats begin with a plane of one byte of brightness for each pixel. */
const LUMA_FIRST = /^(I4(20|22|44)A?|NV12)$/;
/** The weights of red, green and blue in BT.601, in 256ths. */
const [RED, GREEN, BLUE] = [77, 150, 29];

/** Returns a function that gives a frame's brightness. Each picture is valid only until the next call. */
export function createLumaReader(): (frame: VideoFrame) => Promise<Grey> {
  let bytes = new Uint8Array();
  return async (frame) => {
    const { width, height } = frame.visibleRect as DOMRectReadOnly;
    const hasLuma = LUMA_FIRST.test(frame.format ?? '');
    const options: VideoFrameCopyToOptions = hasLuma ? {} : { format: 'RGBX' };
    const size = frame.allocationSize(options);
    if (bytes.length !== size) bytes = new Uint8Array(size);
    // With no layout given, the planes are packed tightly, one after another.
    await frame.copyTo(bytes, options);
    const data = bytes.subarray(0, width * height);
    if (hasLuma) return { width, height, data };
    for (let pixel = 0, at = 0; pixel < data.length; pixel++, at += 4) {
      data[pixel] =
        (RED * (bytes[at] as number) + GREEN * (bytes[at + 1] as number) + BLUE * (bytes[at + 2] as number)) >> 8;
    }
    return { width, height, data };
  };
}
