// A phone's rear camera, pointed at a board. No picture leaves this page and its worker.
import type { BoardScan } from '../../shared/game-kit/board.ts';
import { type CameraTrouble, troubleOf } from '../sketch/camera-trouble.ts';
import type { BoardFrame, FromBoardWorker, ToBoardWorker } from './messages.ts';

export type BoardCameraTrouble = CameraTrouble | 'failed';

export interface BoardCameraListener {
  /** The picture can be drawn until the next frame comes. */
  onFrame(frame: BoardFrame): void;
  /** OpenCV has loaded. Until then, pictures come with nothing seen in them. */
  onReady(): void;
  /** The camera is closed by then. */
  onTrouble(trouble: BoardCameraTrouble): void;
}

export interface BoardCamera {
  /** Starts a sweep, or starts it afresh. */
  sweep(): void;
  /** Traces what the sweep has gathered. It gives null if there is no ink, or if the camera closes meanwhile. */
  finish(): Promise<BoardScan | null>;
  /** Follows a board that any phone has swept. Its outlines must be those of the ink, as they were scanned. */
  follow(scan: BoardScan): void;
  /** No frames come during a pause, so the last picture stays. */
  pause(isPaused: boolean): void;
  close(): void;
}

/** A phone that is held upright gives the same picture on its side. */
const WANTED: MediaTrackConstraints = { facingMode: 'environment', width: 1280, height: 720, frameRate: 30 };

export function openBoardCamera(listener: BoardCameraListener): BoardCamera {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  const closing = new AbortController();
  const { signal } = closing;
  const awaitingScans: ((scan: BoardScan | null) => void)[] = [];
  const worker = new Worker(new URL('./vision-worker.ts', import.meta.url), { type: 'module' });
  let shown: ImageBitmap | undefined;
  let [isReady, isBusy, isPaused, hasNewer] = [false, false, false, false];

  const tell = (message: ToBoardWorker, transfer: Transferable[] = []): void => worker.postMessage(message, transfer);

  function fail(trouble: BoardCameraTrouble): void {
    if (signal.aborted) return;
    closing.abort();
    listener.onTrouble(trouble);
  }

  function show(frame: BoardFrame): void {
    isBusy = false;
    if (isPaused || signal.aborted) {
      frame.picture.close();
      return;
    }
    if (hasNewer) void grab();
    shown?.close();
    shown = frame.picture;
    listener.onFrame(frame);
  }

  /** One picture is on its way at a time, so a slow phone skips pictures and never falls behind. */
  async function grab(): Promise<void> {
    hasNewer = isBusy;
    if (isBusy || isPaused) return;
    isBusy = true;
    const timeMs = performance.now();
    // The video has no picture for a moment while the phone is turned or wakes up.
    const picture = await createImageBitmap(video).catch(() => null);
    if (!picture) isBusy = false;
    else if (isReady) tell({ type: 'picture', picture, timeMs }, [picture]);
    else show({ picture, toPicture: null });
  }

  function watch(): void {
    if (signal.aborted) return;
    video.requestVideoFrameCallback(watch);
    void grab();
  }

  async function start(): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
    for (const track of stream.getTracks()) {
      if (signal.aborted) return track.stop();
      signal.addEventListener('abort', () => track.stop());
      track.addEventListener('ended', () => fail('camera-busy'));
    }
    video.srcObject = stream;
    video.requestVideoFrameCallback(watch);
    await video.play();
    // A phone may pause the video of a page that is out of sight.
    document.addEventListener('visibilitychange', () => document.hidden || video.play(), { signal });
  }

  worker.onerror = () => fail('failed');
  worker.onmessage = ({ data }: MessageEvent<FromBoardWorker>) => {
    if (data.type === 'frame') return show(data.frame);
    if (data.type === 'scan') return awaitingScans.shift()?.(data.scan);
    isReady = true;
    listener.onReady();
  };
  signal.addEventListener('abort', () => {
    worker.terminate();
    for (const resolve of awaitingScans.splice(0)) resolve(null);
  });
  start().catch((error) => fail(troubleOf(error)));

  return {
    sweep: () => tell({ type: 'sweep' }),
    follow: (scan) => tell({ type: 'follow', scan }),
    finish: () =>
      new Promise((resolve) => {
        if (signal.aborted) return resolve(null);
        awaitingScans.push(resolve);
        tell({ type: 'finish' });
      }),
    pause(shouldPause) {
      isPaused = shouldPause;
    },
    close: () => closing.abort(),
  };
}
