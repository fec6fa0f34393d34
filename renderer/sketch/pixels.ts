import type { Picture } from '../../shared/sketch/picture.ts';

/** Returns a function that gives a bitmap's pixels. It keeps its canvas from one picture to the next. */
export function createPixelReader(): (bitmap: ImageBitmap) => Picture {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no canvas to read a picture from');
  return (bitmap) => {
    const { width, height } = bitmap;
    if (context.canvas.width !== width || context.canvas.height !== height)
      Object.assign(context.canvas, { width, height });
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height);
  };
}
