// Turns the camera's pictures into blobs and sends those to the host, without ever waiting for the page's thread.
import { createDetector, type Detector } from '../../shared/camera/detector.ts';
import type { CameraTrouble } from '../../shared/doctor/notices.ts';
import type { CameraRequest } from '../../shared/protocol/camera.ts';
import type { Grey } from '../../shared/sketch/picture.ts';
import { keepConnected, type LastingSocket } from '../connection/lasting-socket.ts';
import { createLumaReader } from './luma.ts';
import type { FromWorker, ToWorker } from './messages.ts';

/** The frame rate is measured over this long, and a trouble is repeated this often. */
const REPORT_MS = 1000;
/** An open camera is given up after this many reports with no picture. */
const SILENT_REPORTS = 3;
/** Frames are dropped while this much waits for a stalled host, as they would only be stale. */
const MAX_UNSENT_BYTES = 64 * 1024;

/** The detector outlasts an unplugged camera, so that it still knows the bare table under resting tokens. */
let detector: Detector;
let host: LastingSocket;
let trouble: CameraTrouble | undefined;
let isPreviewDue = false;
let lastPictureMs = 0;

const tellPage = (message: FromWorker): void => self.postMessage(message);

function tellHost(request: CameraRequest): void {
  const socket = host.current;
  if (socket.readyState === WebSocket.OPEN && socket.bufferedAmount < MAX_UNSENT_BYTES)
    socket.send(JSON.stringify(request));
}

function reportTrouble(): void {
  if (trouble) tellHost({ type: 'camera-trouble', trouble });
}

function see(picture: Grey, tMs: number): void {
  const frame = detector.see(picture, tMs);
  tellHost({ type: 'camera-frame', frame });
  trouble = undefined;
  if (!isPreviewDue) return;
  isPreviewDue = false;
  const difference = detector.difference(picture);
  const copy = { ...picture, data: picture.data.slice() };
  tellPage({ type: 'preview', preview: { picture: copy, difference, frame, inspection: detector.inspect() } });
}

/** Reads one opening of the camera, until its track is stopped. */
async function read(pictures: ReadableStream<VideoFrame>): Promise<void> {
  const lumaOf = createLumaReader();
  /** Each opening has a clock of its own, while the detector's time must never run backwards. */
  let offsetMs: number | undefined;
  let picture: Grey | undefined;
  let [count, countedSinceMs, silentReports] = [0, performance.now(), 0];
  const reporting = setInterval(() => {
    const fps = (1000 * count) / (performance.now() - countedSinceMs);
    silentReports = count > 0 ? 0 : silentReports + 1;
    if (picture && count > 0) tellPage({ type: 'rate', sizePx: [picture.width, picture.height], fps });
    if (silentReports === SILENT_REPORTS) tellPage({ type: 'silent' });
    [count, countedSinceMs] = [0, performance.now()];
  }, REPORT_MS);

  async function write(frame: VideoFrame): Promise<void> {
    const takenMs = frame.timestamp / 1000;
    offsetMs ??= Math.max(performance.now(), lastPictureMs) - takenMs;
    lastPictureMs = Math.max(lastPictureMs, takenMs + offsetMs);
    picture = await lumaOf(frame).finally(() => frame.close());
    see(picture, lastPictureMs);
    count++;
  }

  // After an error the detector cannot be trusted. The page hears of it, and starts another worker.
  await pictures.pipeTo(new WritableStream({ write })).catch(reportError);
  clearInterval(reporting);
}

self.onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  switch (message.type) {
    case 'start':
      detector = createDetector(message.tuning);
      host = keepConnected(message.socketUrl);
      setInterval(reportTrouble, REPORT_MS);
      break;
    case 'retune':
      detector.retune(message.tuning);
      break;
    case 'relearn':
      detector.relearn();
      break;
    case 'read':
      void read(message.pictures);
      break;
    case 'trouble':
      trouble = message.trouble;
      reportTrouble();
      break;
    case 'preview':
      isPreviewDue = true;
  }
};
