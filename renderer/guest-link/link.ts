// A guest's way to the host. It touches no page, so tests and benchmarks run it in Node.
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { Guest } from '../../shared/game-kit/guests.ts';
import { type Json, patch } from '../../shared/protocol/delta.ts';
import type { GuestRequest, GuestView, GuestWelcome, ToGuest } from '../../shared/protocol/guest.ts';
import type { GuestLink, GuestListener } from './types.ts';

const RECONNECT = { reconnectionDelay: 250, reconnectionDelayMax: 2000, timeout: 5000 };

/** By default the link starts with plain requests, and moves to a WebSocket if it can. */
export interface LinkOptions extends Partial<Pick<ManagerOptions, 'transports' | 'agent'>> {
  origin: string;
  /** That of a seat which this page has had. Without one, a new one is made. */
  id?: string;
  code?: string;
  formerId?: string;
  /** The host has given a seat to this id. */
  onSeated?(id: string): void;
}

const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export function connectGuest(options: LinkOptions, { onStatus, onView }: GuestListener): GuestLink {
  const { origin, transports, agent } = options;
  let { id = newId(), code, formerId } = options;
  const presence: Guest = { device: 'phone', isAway: false };
  let welcome: GuestWelcome | undefined;
  let view: Json | undefined;
  let hasEnded = false;
  const socket: Socket<ToGuest, { request(request: GuestRequest): void }> = io(origin, {
    ...RECONNECT,
    ...(transports && { transports }),
    agent,
    forceNew: true,
    autoConnect: false,
    auth: (present) => present({ id, code, formerId, ...presence }),
  });

  // socket.io would keep what is sent without a connection, and replay stale moves later.
  const send = (request: GuestRequest): void => void (socket.connected && !hasEnded && socket.emit('request', request));

  function connect(): void {
    hasEnded = false;
    socket.io.reconnection(true);
    onStatus({ is: 'connecting' });
    socket.connect();
  }

  socket.on('welcome', (given) => {
    [welcome, code, formerId] = [given, undefined, undefined];
    options.onSeated?.(id);
    // The device may have woken or fallen asleep since it presented itself.
    send({ type: 'presence', ...presence });
    onStatus({ is: 'seated', ...given });
  });
  socket.on('view', (delta, events = []) => {
    view = patch(view, delta);
    onView(view as unknown as GuestView, events);
  });
  socket.on('farewell', (why) => {
    // The host is closing the connection, and the browser would log an error for anything sent now, even a goodbye.
    hasEnded = true;
    socket.io.reconnection(false);
    const hasTriedNothing = !welcome && !code && !options.id;
    onStatus(hasTriedNothing ? { is: 'codeless' } : { is: 'ended', why });
  });
  socket.on('disconnect', () => socket.active && !hasEnded && onStatus({ is: 'connecting' }));
  // The caller gets the link before it hears anything.
  queueMicrotask(() => (options.id || code || formerId ? connect() : onStatus({ is: 'codeless' })));

  return {
    send,
    join(typedCode) {
      socket.disconnect();
      [id, code] = [newId(), typedCode.replace(/\s/g, '')];
      connect();
    },
    setPresence({ device = presence.device, isAway = presence.isAway }) {
      if (device === presence.device && isAway === presence.isAway) return;
      Object.assign(presence, { device, isAway });
      send({ type: 'presence', ...presence });
    },
    secureAddress: () =>
      welcome ? `https://${welcome.secureHost ?? new URL(origin).hostname}:${welcome.securePort}/#${id}` : null,
    close: () => void socket.disconnect(),
  };
}
