// Bytes to each phone in every game, and the time from one guest's action to the other screens. Guests run in Node.
import { once } from 'node:events';
import { connect as connectTcp, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { GAMES, hasTrait } from '../../../shared/games/list.ts';
import { mostSeats } from '../../../shared/match/guest-seats.ts';
import { invitationFor, joinAsGuest, startGuestHost } from '../../support/guest.ts';
import { connect } from '../../support/subscriber.ts';
import { type Figure, percentile, printFigures } from '../support/figures.ts';

const TRANSPORTS = ['websocket', 'polling'];
const PLAY_MS = 4000;
const FRAME_MS = 1000 / 60;
const ACTIONS = 100;
const GOAL = { kBPerSecond: 50, latencyMs: 10 };

/** Passes a guest's connections on to the host, and notes when each byte goes to the guest. */
async function openMeter(port: number) {
  const chunks: [timeMs: number, bytes: number][] = [];
  const server = createServer({ noDelay: true }, (guest) => {
    const host = connectTcp({ port, host: '127.0.0.1', noDelay: true });
    host.on('data', ({ length }) => chunks.push([performance.now(), length]));
    // Unlike `pipe`, this ends the guest's connection too when the host's breaks.
    pipeline(guest, host, guest, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const inSecondFrom = (fromMs) =>
    chunks.reduce((sum, [timeMs, bytes]) => (timeMs >= fromMs && timeMs < fromMs + 1000 ? sum + bytes : sum), 0);
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** The most kB in any one second since the last call. */
    takePeak() {
      const peak = Math.max(0, ...chunks.map(([timeMs]) => inSecondFrom(timeMs)));
      chunks.length = 0;
      return peak / 1000;
    },
    /** In Node, socket.io repeats a request that was cut off for as long as something accepts it. */
    close: () => void server.close(),
  };
}

/** A phone that stands still in Arena, and looks this way. */
const lookAction = (yaw: number) => {
  const bearing = { yaw, pitch: 0 };
  const action = { type: 'phone', at: [0, 0], placings: 0, view: bearing, aim: bearing, trigger: true, jump: false };
  return { type: 'action', action: { ...action, sentMs: performance.now(), seenMs: [] } };
};

/** Sends something in every frame, as the busiest phone does. Returns the function that ends it. */
function keepBusy(guest, { id, keys = {} }) {
  const names = Object.keys(keys);
  let frame = 0;
  const timer = setInterval(() => {
    const turn = ++frame / 20;
    const at = [250 + 500 * (guest.status.seat % 2) + 120 * Math.cos(turn), 375 + 120 * Math.sin(turn)];
    if (id === 'arena') guest.send(lookAction(turn));
    else guest.send({ type: 'touch', phase: frame === 1 ? 'down' : 'move', id: 0, at });
    if (id !== 'arena' && names.length > 0 && frame % 10 === 0)
      guest.send({ type: 'key', key: names[(frame / 10) % names.length] });
  }, FRAME_MS);
  return () => {
    clearInterval(timer);
    guest.send({ type: 'touch', phase: 'up', id: 0, at: [0, 0] });
  };
}

async function start(page, guest, mode: string, seats: string[]) {
  const former = guest.view.game?.key;
  page.send({ type: 'visit', change: { taught: [mode], seats: { [mode]: seats } } });
  page.send({ type: 'start', mode, side: 0 });
  await guest.until(({ view }) => view.game && view.game.key !== former);
}

/** Each game's mode with the most seats, from its start. Expert bots take the seats that the phone leaves. */
async function measureBytes(transport: string): Promise<Figure[]> {
  const host = await startGuestHost();
  const meter = await openMeter(Number(new URL((await invitationFor(host, 0)).address).port));
  const guest = await joinAsGuest(host, 0, { origin: meter.origin, transports: [transport] });
  const page = await connect(host);
  const figures = [];
  for (const entry of GAMES) {
    const modes = Object.keys(entry.modes).filter((mode) => !hasTrait(mode, 'staff'));
    const mode = modes.toSorted((a, b) => mostSeats(b) - mostSeats(a))[0];
    meter.takePeak();
    await start(page, guest, mode, Array(mostSeats(mode)).fill('expert'));
    const stop = keepBusy(guest, entry);
    await delay(PLAY_MS);
    stop();
    if (guest.status.is !== 'seated') throw new Error(`The guest has lost its seat in ${mode}`);
    const name = `${mode} over ${transport}, busiest second`;
    figures.push({ name, value: meter.takePeak(), unit: 'kB', atMost: GOAL.kBPerSecond });
  }
  guest.close();
  meter.close();
  await host.close();
  return figures;
}

/** Four phones play Arena. Two turn in every frame, and a third's turns are timed on the fourth and on the table. */
async function measureLatency(transport: string): Promise<Figure[]> {
  const host = await startGuestHost();
  const guests = [];
  for (const seat of [0, 1, 2, 3]) guests.push(await joinAsGuest(host, seat, { transports: [transport] }));
  const [actor, watcher, ...others] = guests;
  const page = await connect(host);
  await start(page, watcher, 'arena', Array(4).fill('person'));
  const stops = others.map((guest) => keepBusy(guest, { id: 'arena' }));
  const [toPhoneMs, toTableMs] = [[], []];
  for (let nth = 1; nth <= ACTIONS; nth++) {
    await delay(20 + (nth % 17));
    const yaw = nth / 50;
    const isShown = (pose) => Math.abs(pose.yaw - yaw) < 0.005;
    const startMs = performance.now();
    actor.send(lookAction(yaw));
    const onTable = async () => {
      do await once(page.socket, 'snapshot');
      while (!isShown(page.snapshot.state.players[0].controls.head));
    };
    await Promise.all([
      watcher
        .until(({ view }) => isShown(view.game.state.avatars[0].eye))
        .then(() => toPhoneMs.push(performance.now() - startMs)),
      onTable().then(() => toTableMs.push(performance.now() - startMs)),
    ]);
  }
  for (const stop of stops) stop();
  for (const guest of guests) guest.close();
  await host.close();
  return Object.entries({ 'another phone': toPhoneMs, 'the table': toTableMs }).flatMap(([screen, timesMs]) => [
    {
      name: `An action to ${screen} over ${transport}, median`,
      value: percentile(timesMs, 50),
      unit: 'ms',
      atMost: GOAL.latencyMs,
    },
    { name: `An action to ${screen} over ${transport}, p95`, value: percentile(timesMs, 95), unit: 'ms' },
  ]);
}

export async function measure(): Promise<void> {
  printFigures(
    'Bytes to a phone, with all headers but those of TCP',
    (await Promise.all(TRANSPORTS.map(measureBytes))).flat(),
  );
  const latencies = [];
  for (const transport of TRANSPORTS) latencies.push(...(await measureLatency(transport)));
  printFigures('Four phones in Arena, on loopback', latencies);
}
