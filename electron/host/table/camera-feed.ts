// Every page of a table reads the camera. The host listens to one of them at a time.
import type { CameraTrouble, Notice } from '../../../shared/doctor/notices.ts';
import type { CameraNews, CameraRequest } from '../../../shared/protocol/camera.ts';
import type { Client } from '../server/client.ts';
import type { LiveTable } from './live-table.ts';

/** A page that has sent no frame for this long has lost the camera, and another page may take its place. */
const SILENT_MS = 1500;
/** A page needs this long to load, open the camera and let its exposure settle. */
const START_MS = 15_000;

export interface CameraFeed {
  handle(worker: Client, request: CameraRequest): void;
  /** Sends a command all that the tracking gets from the camera. */
  watch(command: Client): void;
  loseClient(client: Client): void;
  /** Looks for silence and for a change of the profile. It is to be called a few times a second. */
  poll(): void;
  notices(): Notice[];
}

export function createCameraFeed(table: Pick<LiveTable, 'profile' | 'receiveCamera' | 'loseCamera'>): CameraFeed {
  const watchers = new Set<Client>();
  let feeder: Client | undefined;
  /** The page whose trouble is shown. Another page may have a different one. */
  let reporter: Client | undefined;
  let trouble: CameraTrouble | undefined;
  let dueMs = performance.now() + START_MS;

  function tellWatchers(news: CameraNews): void {
    // A command that has stopped reading misses frames, so that they cannot fill the host's memory.
    for (const watcher of watchers) if (news.type === 'camera-lost' || !watcher.isBehind()) watcher.send(news);
  }

  /** With no trouble, the camera is taken to be starting. */
  function lose(why?: CameraTrouble, by?: Client): void {
    if (feeder) table.loseCamera();
    if (feeder || why !== trouble) tellWatchers({ type: 'camera-lost', trouble: why });
    feeder = undefined;
    reporter = by;
    trouble = why;
    dueMs = why ? Infinity : performance.now() + START_MS;
  }

  return {
    handle(worker, request) {
      if (!table.profile.camera || (feeder && feeder !== worker)) return;
      if (request.type === 'camera-trouble') {
        if (!reporter || reporter === worker) lose(request.trouble, worker);
        return;
      }
      feeder = worker;
      reporter = trouble = undefined;
      dueMs = performance.now() + SILENT_MS;
      table.receiveCamera(request.frame);
      tellWatchers(request);
    },
    watch(command) {
      watchers.add(command);
      if (trouble) command.send({ type: 'camera-lost', trouble });
    },
    loseClient(client) {
      watchers.delete(client);
      if (client === reporter) reporter = undefined;
      if (client === feeder) lose();
    },
    poll() {
      if (!table.profile.camera) lose();
      else if (performance.now() > dueMs) lose('silent');
    },
    notices: () => (trouble ? [{ kind: 'camera', trouble }] : []),
  };
}
