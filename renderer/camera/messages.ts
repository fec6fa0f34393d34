// What the page and the camera's worker say to each other.
import type { Inspection } from '../../shared/camera/detector.ts';
import type { CameraFrame } from '../../shared/camera/frame.ts';
import type { Tuning } from '../../shared/camera/tuning.ts';
import type { CameraTrouble } from '../../shared/doctor/notices.ts';
import type { Vec } from '../../shared/geometry.ts';
import type { Grey } from '../../shared/sketch/picture.ts';

/** One picture, and all that the detector has made of it. */
export interface Preview {
  picture: Grey;
  difference: Grey;
  frame: CameraFrame;
  inspection: Inspection;
}

export type ToWorker =
  | { type: 'start'; socketUrl: string; tuning: Tuning }
  | { type: 'retune'; tuning: Tuning }
  | { type: 'relearn' }
  /** The pictures of a camera that has just been opened. */
  | { type: 'read'; pictures: ReadableStream<VideoFrame> }
  | { type: 'trouble'; trouble: CameraTrouble }
  /** Asks for one preview. The page asks again when it has shown that, so previews cannot pile up. */
  | { type: 'preview' };

export type FromWorker =
  | { type: 'rate'; sizePx: Vec; fps: number }
  /** The open camera gives no pictures. */
  | { type: 'silent' }
  | { type: 'preview'; preview: Preview };
