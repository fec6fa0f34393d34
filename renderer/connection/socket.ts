import type { HostMessage, PageMessage } from '../../shared/protocol/messages.ts';

const RECONNECT_MS = 250;

export type Send = (message: PageMessage) => void;

/** Keeps a socket to the host open for good. What is sent while it is down is dropped. */
export function openSocket<In = HostMessage, Out = PageMessage>(
  url: string,
  onMessage: (message: In) => void,
  onClose: () => void,
): (message: Out) => void {
  function open(): WebSocket {
    const opened = new WebSocket(url);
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
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
