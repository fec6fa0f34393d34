import type { HostMessage, Request } from '../../shared/protocol/messages.ts';
import type { FromSocketWorker, ToSocketWorker } from './socket-worker.ts';

/** A way to the host. Tests hand the page one that leads straight to a match. */
export type Transport = (onMessage: (message: HostMessage) => void, onClose: () => void) => (request: Request) => void;

let worker: Worker | undefined;

const tellWorker = (message: ToSocketWorker): void => worker?.postMessage(message);

/** Reloads the page in a way that the host counts as a crash. */
export function reloadAfterError(): void {
  worker?.addEventListener('message', ({ data }) => data === null && location.reload());
  tellWorker({ hasFailed: true });
}

/** Keeps a socket to the host open for good, with the key in the page's address. What is sent while it is down is dropped. */
export const webSocket: Transport = (onMessage, onClose) => {
  worker = new Worker(new URL('./socket-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<FromSocketWorker>) =>
    data === null ? onClose() : onMessage(JSON.parse(data));
  tellWorker({ url: `ws://${location.host}/socket${location.search}` });
  return (request) => tellWorker(JSON.stringify(request));
};
