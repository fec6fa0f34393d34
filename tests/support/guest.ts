// Guests for tests and benchmarks: a host that takes them on loopback, their codes, and a guest without a page.
import { Agent } from 'node:http';
import { connectGuest } from '../../renderer/guest-link/link.ts';
import { startHost } from './cli.ts';

/** Add these to a host's arguments. Both of the guests' ports are then free ones on loopback. */
export const GUEST_ARGS = ['--guests=127.0.0.1:0'];

/** With these, Chromium finds `table.test` on loopback, and still takes it for another computer. */
export const TABLE_TEST_FLAGS = ['--no-proxy-server', '--host-resolver-rules=MAP table.test 127.0.0.1'];

export const atTableTest = (address: string) => address.replace('127.0.0.1', 'table.test');

/** A seat's latest codes, as a host without a window has printed them. Seats count from 0. */
export async function invitationFor({ run }, seat: number) {
  const line = new RegExp(`[^]*Seat ${seat + 1}: (.*)\\n`);
  const [, address, typedCode] = /^(\S+) .* type ([\d ]+)\)/.exec(await run.printed('stdout', line));
  return { address, typedCode };
}

export const startGuestHost = ({ args = [], ...options } = {}) =>
  startHost({ args: [...GUEST_ARGS, ...args], ...options });

/** Opens a link, and keeps its latest `status` and `view` and all of its `events`. */
export function openGuest(options) {
  const listeners = new Set<() => void>();
  const guest = { status: null, view: null, events: [], id: options.id, listeners };
  const hear = (change) => {
    Object.assign(guest, change);
    for (const listener of listeners) listener();
  };
  const link = connectGuest(
    // A browser keeps its connections between requests too.
    { agent: new Agent({ keepAlive: true }), ...options, onSeated: (id) => hear({ id }) },
    {
      onStatus: (status) => hear({ status }),
      onView(view, events) {
        guest.events.push(...events);
        hear({ view });
      },
    },
  );
  /** Resolves as soon as the condition holds of the guest. */
  const until = (condition) =>
    new Promise<void>((resolve) => {
      const check = () => condition(guest) && listeners.delete(check) && resolve();
      listeners.add(check);
      check();
    });
  return Object.assign(guest, link, { until });
}

/** Takes a seat as a phone that has scanned its code does. Pass `{ transports: ['polling'] }` to do without WebSockets. */
export async function joinAsGuest(host, seat: number, options = {}) {
  const { origin, pathname } = new URL((await invitationFor(host, seat)).address);
  const guest = openGuest({ origin, code: pathname.slice(1), ...options });
  await guest.until(({ view, status }) => view || status?.is === 'ended');
  return Object.assign(guest, { origin });
}

/** Starts a mode through a guest, which works while no table's page is open. Bots take the seats that no guest has. */
export async function startAsGuest(guest, mode: string) {
  const former = guest.view.game?.key;
  guest.send({ type: 'start', mode });
  await guest.until(({ view }) => view.game && view.game.key !== former);
}
