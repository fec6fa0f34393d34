import { type HostMessage, LEFT_ON_PURPOSE, type Request } from '../../shared/protocol/messages.ts';

const RECONNECT_MS = 250;

/** A way to the host. Tests hand the page one that leads straight to a match. */
export type Transport = (onMessage: (message: HostMessage) => void, onClose: () => void) => (request: Request) => void;

let isReloadingAfterError = false;

/** Reloads the page in a way that the host counts as a crash. */
export function reloadAfterError(): void {
  isReloadingAfterError = true;
  location.reload();
}

/** Keeps a socket to the host open for good, with the key in the page's address. What is sent while it is down is dropped. */
export const webSocket: Transport = (onMessage, onClose) => {
  function open(): WebSocket {
    const opened = new WebSocket(`ws://${location.host}/socket${location.search}`);
    opened.onmessage = ({ data }) => onMessage(JSON.parse(data));
    opened.onclose = () => {
      onClose();
      setTimeout(() => {
        socket = open();
      }, RECONNECT_MS);
    };
    return opened;
  }
  let socket = open();
  window.addEventListener('pagehide', () => isReloadingAfterError || socket.close(LEFT_ON_PURPOSE));
  return (request) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  };
};
