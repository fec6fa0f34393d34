// Keeps one mode's game on the table while its code is being edited, by sending what the table's page could send.
import { WebSocket } from 'ws';
import type { Snapshot } from '../shared/match/messages.ts';
import type { HostMessage, Request } from '../shared/protocol/messages.ts';

/** The match pauses when its page goes. A pause this soon after a reload was announced is taken back. */
const RESUME_WITHIN_MS = 3000;

/** Returns the function to call just before the page reloads. */
export function keepPlaying(address: string, mode: string): () => void {
  const { host, search } = new URL(address);
  const socket = new WebSocket(`ws://${host}/socket${search}`);
  const send = (request: Request): void => socket.send(JSON.stringify(request));
  let snapshot: Snapshot | null = null;
  let reloadMs = -Infinity;

  function start(): void {
    send({ type: 'visit', change: { taught: [mode] } });
    send({ type: 'start', mode, side: 0 });
  }

  socket.on('message', (data) => {
    const message: HostMessage = JSON.parse(String(data));
    // Each new thread of the match announces a visit in which nothing has been taught.
    if (message.type === 'visit' && !message.visit.taught.includes(mode)) start();
    if (message.type !== 'snapshot') return;
    send({ type: 'ack' });
    snapshot = message.snapshot;
    if (snapshot?.paused && performance.now() - reloadMs < RESUME_WITHIN_MS) send({ type: 'pause', paused: false });
  });
  // The socket only fails when the table ends, which is reported elsewhere.
  socket.on('error', () => {});

  return () => {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (snapshot?.purpose !== 'game' || snapshot.state.outcome) start();
    if (!snapshot?.paused) reloadMs = performance.now();
  };
}
