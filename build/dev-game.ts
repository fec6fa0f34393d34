// Keeps one mode's game on the table while its code is being edited, by sending what the table's page could send.
import { WebSocket } from 'ws';
import type { Snapshot } from '../shared/match/messages.ts';
import type { HostMessage, Request } from '../shared/protocol/messages.ts';

/** The match pauses when a page reloads or a thread is replaced. A pause this soon after an edit is taken back. */
const RESUME_WITHIN_MS = 3000;

export interface DevGame {
  /** To be called when the page is about to reload. The game goes on where it was. */
  onViewsEdited(): void;
  /** To be called when the match's thread is about to be replaced. The game starts again, as its state may not fit. */
  onRulesEdited(): void;
}

export function keepPlaying(address: string, mode: string): DevGame {
  const { host, search } = new URL(address);
  const socket = new WebSocket(`ws://${host}/socket${search}`);
  const send = (request: Request): void => socket.send(JSON.stringify(request));
  let snapshot: Snapshot | null = null;
  let awaitsThread = true;
  let editedMs = -Infinity;

  function start(): void {
    send({ type: 'visit', change: { taught: [mode] } });
    send({ type: 'start', mode, side: 0 });
  }

  socket.on('message', (data) => {
    const message: HostMessage = JSON.parse(String(data));
    // A thread announces the visit as soon as it runs.
    if (message.type === 'visit' && awaitsThread) {
      awaitsThread = false;
      start();
    }
    if (message.type !== 'snapshot') return;
    send({ type: 'ack' });
    snapshot = message.snapshot;
    if (snapshot?.paused && performance.now() - editedMs < RESUME_WITHIN_MS) send({ type: 'pause', paused: false });
  });

  return {
    onViewsEdited() {
      if (snapshot?.purpose !== 'game' || snapshot.state.outcome) start();
      if (!snapshot?.paused) editedMs = performance.now();
    },
    onRulesEdited() {
      awaitsThread = true;
      editedMs = performance.now();
    },
  };
}
