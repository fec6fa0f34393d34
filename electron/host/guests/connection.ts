// One seated guest's connection: what its requests do, and how its views leave.
import type { Socket } from 'socket.io';
import type { Guest } from '../../../shared/game-kit/guests.ts';
import type { Delta } from '../../../shared/protocol/delta.ts';
import { type Farewell, type GuestRequest, guestRequestSchema, type ToGuest } from '../../../shared/protocol/guest.ts';
import type { Change, TableState } from '../../../shared/table.ts';
import type { LiveMatch } from '../match/live-match.ts';
import type { GuestFrame } from '../match/thread-messages.ts';
import { isShallow, MAX_TOUCHES } from './limits.ts';
import { createPacer } from './pacer.ts';

/** What a message costs on top of its text: its frame over a WebSocket, and otherwise the headers of a response. */
const OVERHEAD_BYTES = { websocket: 40, polling: 240 };
/** Guests' touches count down from here, below the ids of the pages' touches and of the bots' hands. */
let lastTouchId = -1e10;
let lastFeedId = 0;

export type GuestSocket = Socket<Record<string, never>, ToGuest>;

export interface SeatServices {
  match: Pick<LiveMatch, 'send' | 'askForView'>;
  presence(): Guest;
  /** Returns whether the guest is within the limit for requests that are costly to the table. */
  mayCommand(): boolean;
  onPresence(presence: Guest): void;
  onActivity(): void;
  onAnswer(answer: unknown): void;
  release(why: Farewell): void;
}

export interface GuestConnection {
  socket: GuestSocket;
  deliver(frame: GuestFrame): void;
  /** Lifts the guest's fingers, and ends the views. The socket is the caller's to close. */
  stop(): void;
}

export function serveGuest(socket: GuestSocket, seat: number, services: SeatServices): GuestConnection {
  const { match } = services;
  const { conn } = socket;
  const id = ++lastFeedId;
  const owner = { source: 'player', seat } as const;
  /** This guest's touches, keyed by the ids that its page gave them. */
  const touches: TableState = new Map();
  const pacer = createPacer(
    () => services.presence().device,
    (want) => match.askForView({ type: 'feed', seat, id, want }),
  );
  const isPolling = (): boolean => conn.transport.name === 'polling';
  let isViewLeaving = false;
  let isInPost = false;

  function touch({ phase, id: ownId, at }: Extract<GuestRequest, { type: 'touch' }>): void {
    const known = touches.get(ownId);
    if (phase === 'down' ? known : !known) return;
    const input: Change = { phase, contact: { kind: 'touch', id: known?.id ?? --lastTouchId, at, ...owner } };
    if (phase === 'down' || phase === 'move') touches.set(ownId, input.contact);
    else touches.delete(ownId);
    match.send({ type: 'guest-input', input });
  }

  function liftAll(): void {
    for (const [ownId, { at }] of touches) touch({ type: 'touch', phase: 'cancel', id: ownId, at });
  }

  function command(request: Extract<GuestRequest, { type: 'presence' | 'start' | 'again' | 'pause' | 'leave' }>): void {
    if (!services.mayCommand()) services.release('over-limit');
    else if (request.type !== 'presence') match.send({ type: 'guest-lead', seat, lead: request });
    else {
      liftAll();
      services.onPresence({ device: request.device, isAway: request.isAway });
    }
  }

  function handle(request: GuestRequest): void {
    // Poses also come from a headset that lies on a shelf.
    if (request.type !== 'presence' && !services.presence().isAway) services.onActivity();
    switch (request.type) {
      case 'key':
        match.send({ type: 'guest-input', input: { phase: 'key', key: request.key, ...owner } });
        break;
      case 'action':
        match.send({ type: 'guest-input', input: { phase: 'action', action: request.action, ...owner } });
        break;
      case 'pose': {
        const { type: phase, ...pose } = request;
        match.send({ type: 'guest-input', input: { phase, ...pose, seat } });
        break;
      }
      case 'touch':
        touch(request);
        if (touches.size > MAX_TOUCHES) services.release('over-limit');
        break;
      case 'answer':
        services.onAnswer(request.answer);
        break;
      case 'activity':
        break;
      case 'quit':
        services.release('quit');
        break;
      default:
        command(request);
    }
  }

  /** The response to a POST goes to the guest too. The requests that came in one are all handled in the same turn. */
  function countPost(): void {
    if (isInPost) return;
    pacer.spend(OVERHEAD_BYTES.polling);
    isInPost = true;
    setImmediate(() => {
      isInPost = false;
    });
  }

  function onEvent(name: unknown, given: unknown): void {
    const request = name === 'request' && isShallow(given) ? guestRequestSchema.safeParse(given).data : undefined;
    if (isPolling()) countPost();
    if (request) handle(request);
    else services.release('over-limit');
  }

  /** A guest who does not read is sent nothing more, and gets one view of all that has changed on catching up. */
  function onDrain(): void {
    if (isViewLeaving) pacer.askForNext();
    isViewLeaving = false;
  }

  socket.onAny(onEvent);
  conn.on('drain', onDrain);
  pacer.askForNext();
  return {
    socket,
    deliver(frame) {
      if (frame.id !== id) return;
      pacer.stop();
      pacer.spend(Buffer.byteLength(frame.json) + OVERHEAD_BYTES[isPolling() ? 'polling' : 'websocket']);
      isViewLeaving = true;
      socket.emit('view', ...(JSON.parse(frame.json) as [Delta, unknown[]?]));
    },
    stop() {
      socket.offAny(onEvent);
      conn.off('drain', onDrain);
      pacer.stop();
      liftAll();
      match.askForView({ type: 'feed', seat, id, want: null });
    },
  };
}
