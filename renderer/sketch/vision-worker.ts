// The host knows this file by its name, and gives it a content security policy of its own.
import { openSketch, SketchError } from '../../shared/sketch/sketch.ts';
import type { FromVision, ToVision } from './messages.ts';
import { createPixelReader } from './pixels.ts';

/** OpenCV loads while the visitor aims. */
const opening = openSketch();
const readPixels = createPixelReader();

async function answer(request: ToVision): Promise<FromVision> {
  try {
    const sketch = await opening;
    if (request.type === 'finish') return { type: 'drawing', drawing: sketch.finish() };
    const picture = readPixels(request.shot);
    request.shot.close();
    return { type: 'progress', progress: sketch.add(picture) };
  } catch (error) {
    if (error instanceof SketchError) return { type: 'trouble', trouble: error.problem };
    console.error(error);
    return { type: 'trouble', trouble: 'failed' };
  }
}

self.onmessage = async ({ data }: MessageEvent<ToVision>) => self.postMessage(await answer(data));
