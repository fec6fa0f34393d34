// Joins the guests' sockets to their seats.
import type { Server } from 'node:http';
import type { TokenBucket } from 'limiter';
import { credentialsSchema, type Farewell, type GuestWelcome } from '../../../shared/protocol/guest.ts';
import type { GuestFrame } from '../match/thread-messages.ts';
import { type GuestConnection, type GuestSocket, type SeatServices, serveGuest } from './connection.ts';
import { COMMANDS, createAllowance } from './limits.ts';
import { createSeats, type Holder, type Seats } from './seats.ts';
import { createSockets } from './sockets.ts';

interface GatewayOptions extends Pick<SeatServices, 'match' | 'onActivity'> {
  secure(): Omit<GuestWelcome, 'seat'> | undefined;
  /** A guest has come, gone or changed. */
  onChange(): void;
  onAnswer(seat: number, answer: unknown): void;
  log(message: string): void;
}

export interface Gateway {
  seats: Seats;
  attach(server: Server): void;
  deliver(frame: GuestFrame): void;
  /** Ends every connection, and keeps the seats. */
  disconnectAll(): void;
}

function dismiss(socket: GuestSocket, why: Farewell): void {
  socket.emit('farewell', why);
  socket.disconnect(true);
}

export function createGateway({ match, secure, onActivity, onChange, onAnswer, log }: GatewayOptions): Gateway {
  const connections = new Map<number, GuestConnection>();
  /** These outlast a connection, as connecting again is one of the costly things. */
  const commands = new WeakMap<Holder, TokenBucket>();
  const seats = createSeats((seat, why) => {
    log(`The guest in seat ${seat + 1} has gone (${why})`);
    const socket = detach(seat);
    if (socket) dismiss(socket, why);
    onChange();
  });

  function detach(seat: number): GuestSocket | undefined {
    const connection = connections.get(seat);
    connections.delete(seat);
    connection?.stop();
    return connection?.socket;
  }

  function mayCommand(holder: Holder): boolean {
    const allowance = commands.get(holder) ?? createAllowance(COMMANDS);
    commands.set(holder, allowance);
    return allowance.tryRemoveTokens(1);
  }

  function setPresence(seat: number, presence: Partial<Holder>): void {
    seats.setPresence(seat, presence, performance.now());
    onChange();
  }

  function seatGuest(socket: GuestSocket, seat: number, holder: Holder): void {
    const former = detach(seat);
    if (former) dismiss(former, 'replaced');
    const connection = serveGuest(socket, seat, {
      match,
      presence: () => holder,
      mayCommand: () => mayCommand(holder),
      onPresence: (presence) => setPresence(seat, presence),
      onActivity,
      onAnswer: (answer) => onAnswer(seat, answer),
      release: (why) => seats.release(seat, why),
    });
    connections.set(seat, connection);
    socket.on('disconnect', () => {
      // A session without its socket would count against no limit.
      socket.conn.close();
      if (connections.get(seat) !== connection) return;
      detach(seat);
      setPresence(seat, { isAway: true });
    });
  }

  function onSocket(socket: GuestSocket): boolean {
    const welcome = secure();
    if (!welcome) {
      // The second port is still opening. The device tries again by itself.
      socket.conn.close();
      return false;
    }
    const credentials = credentialsSchema.safeParse(socket.handshake.auth).data;
    const seat = credentials ? seats.admit(credentials, performance.now()) : 'unknown-code';
    if (typeof seat !== 'number') {
      dismiss(socket, seat);
      return false;
    }
    const holder = seats.holders.get(seat) as Holder;
    onChange();
    socket.emit('welcome', { seat, ...welcome });
    seatGuest(socket, seat, holder);
    if (!mayCommand(holder)) seats.release(seat, 'over-limit');
    else if (credentials?.code) onActivity();
    return true;
  }

  return {
    seats,
    attach: createSockets({
      onSocket,
      onOverLimit(session) {
        for (const [seat, { socket }] of connections) if (socket.conn === session) seats.release(seat, 'over-limit');
      },
    }),
    deliver: (frame) => connections.get(frame.seat)?.deliver(frame),
    disconnectAll() {
      for (const { socket } of [...connections.values()]) socket.conn.close(true);
    },
  };
}
