// The host knows this file by its name, and gives it a content security policy of its own.
import { openSketch, type Picture, SketchError } from '../../shared/sketch/sketch.ts';
import type { FromVision, ToVision } from './messages.ts';

/** OpenCV loads while the visitor aims. */
const opening = openSketch();

function pictureOf(shot: ImageBitmap): Picture {
  const { width, height } = shot;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no canvas to read the shot from');
  context.drawImage(shot, 0, 0);
  shot.close();
  return context.getImageData(0, 0, width, height);
}

async function answer(request: ToVision): Promise<FromVision> {
  try {
    const sketch = await opening;
    if (request.type === 'finish') return { type: 'drawing', drawing: sketch.finish() };
    return { type: 'progress', progress: sketch.add(pictureOf(request.shot)) };
  } catch (error) {
    if (error instanceof SketchError) return { type: 'trouble', trouble: error.problem };
    console.error(error);
    return { type: 'trouble', trouble: 'failed' };
  }
}

self.onmessage = async ({ data }: MessageEvent<ToVision>) => self.postMessage(await answer(data));
