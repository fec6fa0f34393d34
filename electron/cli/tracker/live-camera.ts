import type { CameraFrame } from '../../../shared/camera/frame.ts';
import type { CameraTrouble } from '../../../shared/doctor/notices.ts';
import type { HostMessage } from '../../../shared/protocol/messages.ts';
import { runningTable } from '../../host/storage/running.ts';
import { connectAsStaff } from '../common/remote.ts';

export interface CameraWatch {
  /** Why the camera gives no frames at the moment, if the table knows. */
  readonly trouble: CameraTrouble | undefined;
  /** Resolves when the table has stopped. */
  ended: Promise<void>;
  close(): void;
}

/**
 * Hears the blobs of the running table's own camera, and null whenever the table loses it. Only a table's page can read
 * a camera, so this gives nothing if no table answers on this data folder, or if its profile has no camera.
 */
export async function watchCamera(
  dataDir: string,
  onFrame: (frame: CameraFrame | null) => void,
): Promise<CameraWatch | undefined> {
  const running = await runningTable(dataDir);
  if (!running) return undefined;
  const socket = connectAsStaff(running);
  let trouble: CameraTrouble | undefined;
  let isSeeing = false;
  const ended = new Promise<void>((resolve) => socket.on('close', () => resolve()));

  const hasCamera = new Promise<boolean>((resolve) => {
    void ended.then(() => resolve(false));
    socket.on('message', (data) => {
      const message: HostMessage = JSON.parse(String(data));
      if (message.type === 'greeting') resolve(message.profile.camera !== undefined);
      else if (message.type === 'snapshot') socket.send(JSON.stringify({ type: 'ack' }));
      else if (message.type === 'camera-frame') {
        [trouble, isSeeing] = [undefined, true];
        onFrame(message.frame);
      } else if (message.type === 'camera-lost') {
        if (isSeeing) onFrame(null);
        [trouble, isSeeing] = [message.trouble, false];
      }
    });
  });

  function close(): void {
    socket.removeAllListeners('message').terminate();
  }

  if (!(await hasCamera)) return void close();
  socket.send(JSON.stringify({ type: 'watch-camera' }));
  return {
    get trouble() {
      return trouble;
    },
    ended,
    close,
  };
}
