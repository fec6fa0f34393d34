// The host knows this file by its name, and gives it a content security policy of its own.
import type { Sweep } from '../../shared/sketch/board/sweep.ts';
import type { Tracker } from '../../shared/sketch/board/tracker.ts';
import { createPixelReader } from '../sketch/pixels.ts';
import type { FromBoardWorker, ToBoardWorker } from './messages.ts';

const readPixels = createPixelReader();
const post = (message: FromBoardWorker, transfer: Transferable[] = []): void => self.postMessage(message, { transfer });

/** The import waits until this file has run, so that no message is missed while OpenCV loads. */
const loading = import('../../shared/sketch/board/index.ts').then(async (vision) => {
  await vision.ready;
  post({ type: 'ready' });
  return vision;
});

let sweep: Sweep | undefined;
let tracker: Tracker | undefined;

function answer(request: ToBoardWorker, { createSweep, createTracker }: Awaited<typeof loading>): void {
  if (request.type === 'sweep') [sweep, tracker] = [createSweep(), undefined];
  else if (request.type === 'follow') [sweep, tracker] = [undefined, createTracker(request.scan)];
  else if (request.type === 'finish') post({ type: 'scan', scan: sweep?.finish() ?? null });
  else {
    const { picture, timeMs } = request;
    const toPicture = tracker?.track(readPixels(picture), timeMs) ?? null;
    const progress = sweep?.add(readPixels(picture), timeMs);
    post({ type: 'frame', frame: { picture, toPicture, sweep: progress } }, [picture]);
  }
}

// The page hears of a reported error, but would not of a rejected promise.
self.onmessage = ({ data }: MessageEvent<ToBoardWorker>) =>
  loading.then((vision) => answer(data, vision)).catch(reportError);
