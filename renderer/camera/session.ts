// Keeps one chosen camera open and read, through unplugging and every other trouble.
import { MAX_PICTURE_PX } from '../../shared/camera/detector.ts';
import type { Tuning } from '../../shared/camera/tuning.ts';
import type { CameraTrouble } from '../../shared/doctor/notices.ts';
import type { Vec } from '../../shared/geometry.ts';
import { CAMERA_SOCKET_PATH } from '../../shared/protocol/camera.ts';
import type { CameraChoice } from '../../shared/tracking/profile.ts';
import { type Control, lockControls } from './controls.ts';
import { isSameCamera, release, revealCameras } from './devices.ts';
import type { FromWorker, Preview, ToWorker } from './messages.ts';

/** Chromium has this in the page. The standard, and so TypeScript, has it only in workers. */
declare const MediaStreamTrackProcessor: new (init: {
  track: MediaStreamTrack;
  maxBufferSize: number;
}) => { readable: ReadableStream<VideoFrame> };

const RETRY_MS = 1000;
/** While the detector is busy, this many pictures wait, which is one for each light. Older ones are dropped. */
const WAITING_PICTURES = 2;

const FORMAT = {
  width: { ideal: 640, max: MAX_PICTURE_PX[0] },
  height: { ideal: 480, max: MAX_PICTURE_PX[1] },
  frameRate: { ideal: 60 },
  // Each of these holds if the camera can meet it together with those before it. A format of the camera's own comes
  // first, as the browser would make up another by cropping the table and by skipping one light's pictures.
  advanced: [{ resizeMode: 'none' }, { width: { min: 640 } }, { frameRate: { min: 50 } }] as MediaTrackConstraintSet[],
};

const TROUBLES: Record<string, CameraTrouble> = {
  NotAllowedError: 'denied',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
};

export type CameraState =
  { phase: 'off' | 'starting' | CameraTrouble } | { phase: 'running'; sizePx: Vec; fps: number; locked: Control[] };

export interface Session {
  tellWorker(message: ToWorker): void;
  close(): void;
}

interface Listener {
  onState(state: CameraState): void;
  onPreview(preview: Preview): void;
  /** The worker has failed, and the session must be replaced. */
  onBroken(): void;
}

export function openSession(choice: CameraChoice, tuning: Tuning, listener: Listener): Session {
  const { onState, onPreview, onBroken } = listener;
  const worker = new Worker(new URL('./camera-worker.ts', import.meta.url), { type: 'module' });
  const tellWorker = (message: ToWorker): void =>
    worker.postMessage(message, message.type === 'read' ? [message.pictures] : []);
  let isClosed = false;
  let stream: MediaStream | undefined;
  /** The opening that is under way, and the way to end it. */
  let opening: { locked: Control[]; end(trouble: CameraTrouble): void } | undefined;

  worker.onerror = () => setTimeout(() => isClosed || onBroken(), RETRY_MS);
  worker.onmessage = ({ data: message }: MessageEvent<FromWorker>) => {
    if (message.type === 'preview') onPreview(message.preview);
    else if (message.type === 'silent') opening?.end('silent');
    else if (opening) onState({ phase: 'running', sizePx: message.sizePx, fps: message.fps, locked: opening.locked });
  };

  async function readUntilTrouble(track: MediaStreamTrack): Promise<CameraTrouble> {
    const locked = isClosed ? [] : await lockControls(track);
    if (isClosed || track.readyState === 'ended') return 'missing';
    const { readable } = new MediaStreamTrackProcessor({ track, maxBufferSize: WAITING_PICTURES });
    tellWorker({ type: 'read', pictures: readable });
    return new Promise((end) => {
      opening = { locked, end };
      track.onended = () => end('missing');
    });
  }

  async function openOnce(): Promise<CameraTrouble> {
    const device = (await revealCameras()).find((camera) => isSameCamera(camera, choice));
    if (!device || isClosed) return 'missing';
    stream = await navigator.mediaDevices.getUserMedia({
      video: { deviceId: { exact: device.deviceId }, ...FORMAT },
    });
    return readUntilTrouble(stream.getVideoTracks()[0] as MediaStreamTrack);
  }

  async function keepOpen(): Promise<void> {
    const trouble = await openOnce().catch((error: Error) => TROUBLES[error.name] ?? 'busy');
    opening = undefined;
    release(stream);
    if (isClosed) return;
    onState({ phase: trouble });
    tellWorker({ type: 'trouble', trouble });
    setTimeout(() => isClosed || keepOpen(), RETRY_MS);
  }

  tellWorker({ type: 'start', socketUrl: `ws://${location.host}${CAMERA_SOCKET_PATH}${location.search}`, tuning });
  onState({ phase: 'starting' });
  void keepOpen();
  return {
    tellWorker,
    close() {
      isClosed = true;
      worker.onmessage = null;
      worker.terminate();
      release(stream);
      opening?.end('missing');
    },
  };
}
