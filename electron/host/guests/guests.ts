// Guests as the rest of the host sees them: switched on or off, seated, and remembered over a restart.
import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { GuestsStatus } from '../../../shared/protocol/guest.ts';
import type { Configuration } from '../../../shared/protocol/maintenance.ts';
import { describe, logError } from '../log/errors.ts';
import type { GuestFrame } from '../match/thread-messages.ts';
import type { SeatServices } from './connection.ts';
import { type Entrance, openEntrance } from './entrance.ts';
import { createGateway } from './gateway.ts';
import { createGuestSaver, REFRESH_MS, recallGuests } from './memory.ts';

/** This often, a seat's keeping may run out, and an address that could not be opened is tried again. */
const CHECK_EVERY_MS = 3000;
/** The table's page hears this often that guests are at work. */
const ACTIVITY_EVERY_MS = 1000;
/** Guests who are switched off get this long to hear why. */
const FAREWELL_MS = 200;

type GuestSettings = Pick<Configuration, 'guestAddress' | 'guestCertificate'>;

export interface LiveGuests {
  readonly status: GuestsStatus;
  events: EventEmitter<{ status: [GuestsStatus]; activity: []; answer: [seat: number, answer: unknown] }>;
  /** Opens, moves or closes the guests' ports. It resolves once `status` says what has come of it. */
  configure(settings: GuestSettings): Promise<void>;
  deliver(frame: GuestFrame): void;
  drop(seat: number): void;
  /** Offers only these seats from now on, or with null all of them. */
  inviteOnly(seats: readonly number[] | null): void;
  /** Ends the guests' seats and every code. Codes that were only printed, and that nobody has used, stay. */
  endVisit(wereCodesShown: boolean): void;
  close(): Promise<void>;
}

interface GuestsOptions extends Pick<SeatServices, 'match'> {
  dataDir: string;
  log(message: string): void;
}

export function createGuests({ dataDir, match, log }: GuestsOptions): LiveGuests {
  const events: LiveGuests['events'] = new EventEmitter();
  const queue = pLimit(1);
  let settings: GuestSettings | undefined;
  let entrance: Entrance | undefined;
  let failure: string | undefined;
  let status: GuestsStatus = { address: null, invitations: [], guests: {} };
  let activeMs = -Infinity;
  let hadGuests = false;
  let ports: Entrance['ports'] = [0, 0];
  const gateway = createGateway({
    match,
    log,
    secure: () => entrance?.secure,
    onChange() {
      hadGuests = true;
      saver.request();
      publish();
    },
    onAnswer: (seat, answer) => events.emit('answer', seat, answer),
    onActivity() {
      if (performance.now() - activeMs < ACTIVITY_EVERY_MS) return;
      activeMs = performance.now();
      events.emit('activity');
    },
  });
  const { seats } = gateway;
  const saver = createGuestSaver(dataDir, () => ({
    ports,
    guests: [...seats.holders].map(([seat, { id, device }]) => ({ seat, id, device })),
  }));

  function publish(): void {
    const previous = status;
    const address = entrance?.origin ?? null;
    const open = address ? seats.open(performance.now()) : [];
    const invitations = open.map(({ seat, code, typedCode }) => ({ seat, address: `${address}/${code}`, typedCode }));
    status = { address, invitations, guests: seats.guests(), ...(failure && { failure }) };
    if (failure && failure !== previous.failure) logError(failure);
    if (!isDeepStrictEqual(status, previous)) events.emit('status', status);
  }

  async function open({ guestAddress: address, guestCertificate: certificate }: GuestSettings): Promise<void> {
    shut();
    try {
      failure = undefined;
      if (!address) return;
      entrance = await openEntrance({ dataDir, address, certificate, formerPorts: ports, attach: gateway.attach });
      ({ failure, ports } = entrance);
      log(`Guests can join at ${entrance.origin}`);
    } catch (error) {
      failure = describe(error);
    } finally {
      publish();
    }
  }

  function shut(): void {
    gateway.disconnectAll();
    entrance?.close();
    entrance = undefined;
  }

  async function recall(): Promise<void> {
    const memory = await recallGuests(dataDir);
    ports = memory?.ports ?? ports;
    for (const { seat, ...guest } of memory?.guests ?? [])
      seats.holders.set(seat, { ...guest, isAway: true, awaySinceMs: performance.now() });
    hadGuests = seats.holders.size > 0;
  }

  async function apply(wanted: GuestSettings): Promise<void> {
    const former = settings;
    settings = wanted;
    if (isDeepStrictEqual(wanted, former)) return;
    if (!former && wanted.guestAddress) await recall();
    // Guests cannot follow to another address, but they can to another certificate.
    if (former?.guestAddress && former.guestAddress !== wanted.guestAddress) {
      seats.reset('dropped');
      await delay(FAREWELL_MS);
    }
    await open(wanted);
  }

  const timers = [
    setInterval(() => {
      if (queue.activeCount === 0) void queue(() => (settings && !entrance?.isCurrent() ? open(settings) : publish()));
    }, CHECK_EVERY_MS),
    setInterval(() => seats.holders.size > 0 && saver.request(), REFRESH_MS),
  ];
  for (const timer of timers) timer.unref();

  return {
    get status() {
      return status;
    },
    events,
    configure: ({ guestAddress, guestCertificate }) => queue(apply, { guestAddress, guestCertificate }),
    deliver: gateway.deliver,
    drop: (seat) => seats.release(seat, 'dropped'),
    inviteOnly(invited) {
      seats.invited = invited;
      publish();
    },
    endVisit(wereCodesShown) {
      if (wereCodesShown || hadGuests) seats.reset('visit-ended');
      hadGuests = false;
      publish();
    },
    async close() {
      for (const timer of timers) clearInterval(timer);
      events.removeAllListeners();
      await queue(shut);
      await saver.settled();
    },
  };
}
