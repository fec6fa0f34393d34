// Guests against the built host, with no browser.
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { connect as connectSecurely } from 'node:tls';
import fc from 'fast-check';
import { generate } from 'selfsigned';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_MESSAGE_BYTES, MAX_UNSEATED, MESSAGES } from '../../electron/host/guests/limits.ts';
import { guestRequestSchema } from '../../shared/protocol/guest.ts';
import { requestSchema } from '../../shared/protocol/messages.ts';
import { arbitraryOf } from '../support/arbitrary.ts';
import { ADDRESS, ROOT, tumtris } from '../support/cli.ts';
import { GUEST_ARGS, invitationFor, joinAsGuest, openGuest, startAsGuest } from '../support/guest.ts';
import { start } from '../support/host.ts';
import { connect } from '../support/subscriber.ts';

const TRANSPORTS = ['websocket', 'polling'];

const startWithGuests = (files?) => start({ args: GUEST_ARGS, files });
const statusOf = (page) => page.last.guests.guests;
const hasEnded = ({ status }) => status?.is === 'ended';

function closedAfterTest(guest) {
  onTestFinished(() => void guest.close());
  return guest;
}

/** Takes a seat by the code that the table's page has for it now. */
async function scan(page, seat, options = {}) {
  const find = () => statusOf(page).invitations.find((open) => open.seat === seat);
  await expect.poll(find, { interval: 2 }).toBeDefined();
  const { origin, pathname } = new URL(find().address);
  const guest = closedAfterTest(openGuest({ origin, code: pathname.slice(1), ...options }));
  await guest.until(({ view }) => view);
  await expect.poll(find, { interval: 2 }).toBeUndefined();
  return guest;
}

async function startVersus(page) {
  page.send({ type: 'visit', change: { taught: ['versus'] } });
  page.send({ type: 'start', mode: 'versus', side: 0 });
  await expect.poll(() => page.snapshot?.purpose).toBe('game');
}

async function certificateAt(port) {
  const socket = connectSecurely({ host: '127.0.0.1', port, rejectUnauthorized: false });
  await once(socket, 'secureConnect');
  const certificate = socket.getPeerX509Certificate();
  socket.destroy();
  return certificate;
}

test('guests are off until staff switch them on, and a locked kiosk does not', async () => {
  const on = { type: 'configure', configuration: { guestAddress: '127.0.0.1:0' } };
  const kiosk = await connect(await start({ args: ['--kiosk'] }));
  kiosk.send(on);
  await expect.poll(() => kiosk.last.maintenance?.access).toBe('unset');
  expect(kiosk.status.configuration.guestAddress).toBeUndefined();

  const page = await connect(await start());
  expect(statusOf(page)).toEqual({ address: null, invitations: [], guests: {} });
  page.send(on);
  const [first, second] = [await scan(page, 0), await scan(page, 1)];
  page.send({ type: 'drop-guest', seat: 1 });
  await second.until(hasEnded);
  expect([first.status.is, second.status.why]).toEqual(['seated', 'dropped']);
  const { address } = statusOf(page);
  page.send({ type: 'configure', configuration: { guestAddress: null } });
  await first.until(hasEnded);
  await expect.poll(() => statusOf(page)).toEqual({ address: null, invitations: [], guests: {} });
  await expect(fetch(address)).rejects.toThrow();
});

test("the guests' port serves their page, compressed and cacheable, and nothing else", async () => {
  const host = await startWithGuests();
  const { origin, pathname } = new URL((await invitationFor(host, 0)).address);
  async function ask(path) {
    const [response] = await once(get(origin, { path, headers: { 'accept-encoding': 'gzip' } }), 'response');
    response.resume();
    return { status: response.statusCode, ...response.headers };
  }
  const script = readdirSync(join(ROOT, 'dist/guest/assets'))
    .find((name) => name.endsWith('.js.gz'))
    .slice(0, -3);
  expect(await ask(pathname)).toMatchObject({
    status: 200,
    'cache-control': 'no-cache',
    'referrer-policy': 'no-referrer',
  });
  expect(await ask(`/assets/${script}`)).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
  const tableKey = new URL(host.address).search;
  for (const path of [
    '/settings.json',
    `/socket${tableKey}`,
    '/../page/index.html',
    '/assets/../../node/cli.js',
    '/assets/%2e%2e/%',
    '//',
    '/assets/none.js',
  ])
    expect((await ask(path)).status, path).toBe(404);
});

test.each(TRANSPORTS)(
  'over %s, a guest works only that seat and sees only the game, until the visit ends',
  async (name) => {
    const page = await connect(await startWithGuests());
    await startVersus(page);
    const { invitations } = statusOf(page);
    const guest = await scan(page, 1, { transports: [name] });
    guest.send({ type: 'leave' });
    guest.send({ type: 'touch', phase: 'down', id: 0, at: [500, 20] });
    const drops = () => guest.events.filter(({ type }) => type === 'drop').map(({ board }) => board);
    await expect
      .poll(() => guest.send({ type: 'key', key: 'drop' }) ?? drops().length, { interval: 300 })
      .toBeGreaterThan(1);
    expect([new Set(drops()), page.batches, page.last.activity]).toEqual([new Set([1]), [], { type: 'activity' }]);
    expect(Object.keys(guest.view).sort()).toEqual(['form', 'game', 'guests', 'hasTable', 'mayLead', 'modes']);

    page.send({ type: 'leave', endsVisit: true });
    await guest.until(hasEnded);
    expect(guest.status.why).toBe('visit-ended');
    const late = closedAfterTest(openGuest({ origin: statusOf(page).address }));
    late.join(invitations[0].typedCode);
    await late.until(hasEnded);
    expect(late.status.why).toBe('unknown-code');
    late.join(statusOf(page).invitations[3].typedCode.replace(/\d{4}/, '$& '));
    await late.until(({ status }) => status.seat === 3);
  },
);

test('with no table, a guest chooses a game, and has the seat again after the host was killed', async () => {
  const host = await startWithGuests();
  const guest = closedAfterTest(await joinAsGuest(host, 1));
  await startAsGuest(guest, 'puck');
  expect(guest.view.game.state.setup.seats).toEqual(['novice', 'person']);
  const { fingerprint256 } = await certificateAt(guest.status.securePort);
  await expect.poll(() => existsSync(join(host.dataDir, 'guests.json'))).toBe(true);
  for (const name of ['guests.json', 'guest-certificate.pem'])
    expect(statSync(join(host.dataDir, name)).mode & 0o77).toBe(0);

  await host.run.stop('SIGKILL');
  await guest.until(({ status }) => status.is === 'connecting');
  const again = tumtris(['start', '--no-window', '--data-dir', host.dataDir, '--tuio-port', '0', ...GUEST_ARGS]);
  onTestFinished(() => again.stop());
  await again.printed('stdout', ADDRESS);
  await guest.until(({ status, view }) => status.is !== 'connecting' && !view.game);
  expect(guest.status).toMatchObject({ is: 'seated', seat: 1, isSelfSigned: true });
  expect((await certificateAt(guest.status.securePort)).fingerprint256).toBe(fingerprint256);
  await startAsGuest(guest, 'versus');
});

test("the lab's certificate is served under its own name, and a broken one is named and replaced", async () => {
  const altNames = [{ type: 2, value: 'table.test' }];
  const lab = await generate(undefined, { keyType: 'ec', extensions: [{ name: 'subjectAltName', altNames }] });
  const guestCertificate = { certFile: 'certificates/lab.crt', keyFile: 'certificates/lab.key' };
  const host = await startWithGuests({
    'settings.json': { version: 1, guestCertificate },
    // As a Windows editor saves it.
    [guestCertificate.certFile]: `\ufeff${lab.cert.replaceAll('\n', '\r\n')}`,
    [guestCertificate.keyFile]: lab.private,
  });
  const page = await connect(host);
  const guest = await scan(page, 0);
  expect([guest.status.isSelfSigned, new URL(guest.secureAddress()).hostname]).toEqual([false, 'table.test']);
  expect((await certificateAt(guest.status.securePort)).fingerprint256).toBe(
    new X509Certificate(lab.cert).fingerprint256,
  );
  page.send({ type: 'list-guest-choices' });
  await expect.poll(() => page.last.maintenance?.guestChoices.certificates).toEqual([guestCertificate]);

  page.send({
    type: 'configure',
    configuration: { guestCertificate: { ...guestCertificate, keyFile: 'settings.json' } },
  });
  await guest.until(({ status }) => status.isSelfSigned);
  expect(statusOf(page).failure).toMatch(/settings\.json is not a private key/);
  expect(readFileSync(join(host.dataDir, 'settings.json'), 'utf8')).not.toContain('guestAddress');
});

test('a port that is taken is named in one line, and the table plays on', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const address = `127.0.0.1:${other.address().port}`;
  const host = await start({ args: [`--guests=${address}`] });
  const failure = `guests cannot join at ${address}: address already in use`;
  expect(statusOf(await connect(host))).toMatchObject({ address: null, failure });
  expect(await host.run.printed('stderr', /tumtris: (.*)\n/)).toBe(failure);
});

test.each(TRANSPORTS)('over %s, a guest past a limit is dropped, and the others play on', async (name) => {
  const page = await connect(await startWithGuests());
  const bystander = await scan(page, 0);
  await startVersus(page);
  const times = (count, request) => Array.from({ length: count }, (_, nth) => request(nth));
  const offences = {
    size: [{ type: 'action', action: 'x'.repeat(MAX_MESSAGE_BYTES) }],
    nesting: [{ type: 'action', action: JSON.parse(`${'['.repeat(17)}${']'.repeat(17)}`) }],
    binary: [{ type: 'action', action: Buffer.of(1) }],
    messages: times(5 * MESSAGES.burst, () => ({ type: 'activity' })),
    bytes: times(100, () => ({ type: 'action', action: 'x'.repeat(60_000) })),
    commands: times(100, () => ({ type: 'again' })),
    touches: times(11, (id) => ({ type: 'touch', phase: 'down', id, at: [1, 1] })),
    seat: [{ type: 'key', key: 'drop', seat: 0 }],
    settings: [{ type: 'configure', configuration: { study: true } }],
  };
  for (const [offence, requests] of Object.entries(offences)) {
    const guest = await scan(page, 1, { transports: [name] });
    for (const request of requests) guest.send(request);
    await expect
      .poll(() => guest.status, { message: offence, interval: 5 })
      .toEqual({ is: 'ended', why: 'over-limit' });
  }
  const { timeMs } = bystander.view.game.state;
  await bystander.until(({ view }) => view.game.state.timeMs > timeMs);
  expect([bystander.status.is, page.snapshot.paused]).toEqual(['seated', false]);
});

test('sessions that present no code are limited, and take no seated guest down', async () => {
  const page = await connect(await startWithGuests());
  const guest = await scan(page, 0);
  let refused = 0;
  for (let nth = 0; nth < MAX_UNSEATED.perAddress + 3; nth++) {
    const options = { forceNew: true, reconnection: false, transports: ['websocket'], auth() {} };
    closedAfterTest(io(statusOf(page).address, options))
      .io.on('close', () => refused++)
      .on('error', () => {});
  }
  await expect.poll(() => refused).toBe(3);
  await startVersus(page);
  await guest.until(({ view }) => view.game);
});

test("no seeded run of messages, whole or damaged, harms the host or another guest's seat", async () => {
  const host = await startWithGuests();
  const page = await connect(host);
  const bystander = await scan(page, 0);
  await startVersus(page);
  page.send({ type: 'in-use', isInUse: true });
  const request = arbitraryOf(guestRequestSchema);
  const damaged = fc.tuple(request, fc.nat(), fc.jsonValue()).map(([whole, nth, value]) => {
    const fields = [...Object.keys(whole), 'seat', '__proto__'];
    return { ...whole, [fields[nth % fields.length]]: value };
  });
  const tableRequest = fc.constantFrom(...requestSchema.options.flatMap(({ shape }) => shape?.type.value ?? []));
  const event = fc
    .oneof(damaged, fc.jsonValue(), fc.record({ type: tableRequest }))
    .map((given) => `2${JSON.stringify(['request', given])}`);
  const cut = fc.tuple(event, fc.nat(40)).map(([text, length]) => text.slice(0, length));
  const packet = fc.oneof(event, event, cut, fc.string({ unit: fc.constantFrom(...'0123456[]{}/,-"') }));
  const runs = fc.sample(fc.tuple(fc.array(request, { maxLength: 10 }), packet), { seed: 17, numRuns: 120 });
  for (const [nth, [requests, last]] of runs.entries()) {
    await expect.poll(() => statusOf(page).invitations[0].seat, { interval: 2 }).toBe(1);
    const { origin, pathname } = new URL(statusOf(page).invitations[0].address);
    const auth = { id: `${nth}`.padStart(32, '0'), code: pathname.slice(1), device: 'phone', isAway: false };
    const socket = io(origin, { auth, forceNew: true, reconnection: false, transports: [TRANSPORTS[nth % 2]] });
    await once(socket, 'welcome');
    const ended = once(socket, 'disconnect');
    for (const whole of requests) socket.emit('request', whole);
    socket.io.engine.write(last);
    socket.emit('request', { type: 'quit' });
    await ended;
    // A packet that socket.io cannot read ends only the connection, and keeps the seat.
    page.send({ type: 'drop-guest', seat: 1 });
    await expect
      .poll(() => statusOf(page).invitations.find(({ seat }) => seat === 1)?.address ?? pathname, { interval: 2 })
      .not.toContain(pathname);
    await expect.poll(() => page.last.maintenance, { interval: 2 }).toBeDefined();
    page.last.maintenance = undefined;
  }
  expect([bystander.status.is, page.snapshot.state.setup.guests[0]]).toEqual([
    'seated',
    { device: 'phone', isAway: false },
  ]);
  expect(page.events.filter(({ type, board }) => type === 'drop' && board === 0)).toEqual([]);
  expect(host.run.output.stderr).not.toContain('tumtris:');
});
