// Holds the page's socket. On the page's own thread, Chromium reads a socket in several steps and may draw a frame
// between any two, which made a snapshot three times as late on a PC without a graphics card.
import { LEFT_AFTER_ERROR } from '../../shared/protocol/messages.ts';
import { keepConnected, type LastingSocket } from './lasting-socket.ts';

/** A string is a message for the host. */
export type ToSocketWorker = string | { url: string } | { hasFailed: true };
/** A string is a message from the host, and null says that the socket has closed. */
export type FromSocketWorker = string | null;

const tellPage = (message: FromSocketWorker): void => self.postMessage(message);
let socket: LastingSocket;

self.onmessage = ({ data }: MessageEvent<ToSocketWorker>) => {
  if (typeof data === 'string') {
    if (socket.current.readyState === WebSocket.OPEN) socket.current.send(data);
  } else if ('url' in data) {
    socket = keepConnected(data.url, (opened) => {
      opened.onmessage = (message) => tellPage(message.data);
      opened.onclose = () => tellPage(null);
    });
  } else socket.current.close(LEFT_AFTER_ERROR);
};
