import { once } from 'node:events';
import { expect, test } from 'vitest';
import { start } from '../support/host.ts';
import { connect } from '../support/subscriber.ts';

const closeCodeOf = async ({ socket }) => (await once(socket, 'close'))[0];

async function startVersus(host) {
  const page = await connect(host);
  page.send({ type: 'visit', change: { taught: ['versus'], seats: { versus: ['person', 'person'] } } });
  page.send({ type: 'start', mode: 'versus', side: 0 });
  await expect.poll(() => page.snapshot?.purpose).toBe('game');
  return page;
}

test('each role is hung up on for a request that is not its own', async () => {
  const host = await start();
  const viewer = { role: 'viewer' };
  for (const [grant, request] of [
    [viewer, { type: 'key', seat: 0, key: 'drop' }],
    [viewer, { type: 'preferences', preferences: { musicVolume: 0 } }],
    [viewer, { type: 'pause', paused: true }],
    [{ role: 'table' }, { type: 'open-wizard' }],
    [{ role: 'table' }, { type: 'speed', factor: 2 }],
    [{ role: 'staff' }, { type: 'set-pin', pin: '0000' }],
  ]) {
    const client = await connect(host, grant);
    client.send(request);
    expect(await closeCodeOf(client), `${grant.role} ${request.type}`).toBe(1008);
  }
});

test('a key works its own seat, and a viewer gets every event, even after a stall, and nothing else', async () => {
  const host = await start();
  const [viewer, staff] = await Promise.all(
    [{ role: 'viewer' }, { role: 'staff' }].map((grant) => connect(host, grant)),
  );
  viewer.answers = false;
  const page = await startVersus(host);
  staff.send({ type: 'speed', factor: 5 });
  page.send({ type: 'touch', phase: 'down', id: 0, at: [500, 20] });
  const dropsBy = (board) => page.events.filter((event) => event.type === 'drop' && event.board === board).length;
  await expect.poll(() => page.send({ type: 'key', seat: 1, key: 'drop' }) ?? dropsBy(1)).toBeGreaterThan(2);
  page.send({ type: 'pause', paused: true });
  await expect.poll(() => page.snapshot.paused).toBe(true);
  expect(dropsBy(0)).toBe(0);

  viewer.answers = true;
  viewer.send({ type: 'ack' });
  await expect.poll(() => viewer.snapshot).toEqual(page.snapshot);
  expect(viewer.events).toEqual(page.events);
  expect([Object.keys(viewer.last).sort(), viewer.batches]).toEqual([['preferences', 'snapshot'], []]);
});

test("two pages' touches keep apart, and go with their page, which pauses the game for the next", async () => {
  const host = await start();
  const [first, second] = [await startVersus(host), await connect(host)];
  for (const page of [first, second]) page.send({ type: 'touch', phase: 'down', id: 0, at: [500, 20] });
  await expect.poll(() => [...second.state.values()]).toMatchObject([{ source: 'page' }, { source: 'page' }]);
  first.socket.close();
  await expect.poll(() => [second.state.size, second.snapshot.paused]).toEqual([1, true]);
  const third = await connect(host);
  expect([third.snapshot, third.last.visit.visit.taught]).toEqual([second.snapshot, ['versus']]);
});

test('a locked kiosk starts no mode for staff', async () => {
  const page = await connect(await start({ args: ['--kiosk'] }));
  const modes = new Set();
  page.socket.on('snapshot', ({ snapshot }) => modes.add(snapshot?.state.setup.mode));
  page.send({ type: 'start', mode: 'optical-markers', side: 0 });
  page.send({ type: 'visit', change: { code: 1 } });
  await expect.poll(() => page.last.visit.visit.code).toBe(1);
  const { snapshots } = page;
  await expect.poll(() => page.snapshots).toBeGreaterThan(snapshots);
  expect(modes).not.toContain('optical-markers');
});

test("a room's view follows the volume limit that staff set", async () => {
  const host = await start();
  const [viewer, page] = [await connect(host, { role: 'viewer' }), await connect(host)];
  expect(viewer.last.preferences.volumeLimit).toBe(1);
  page.send({ type: 'configure', configuration: { volumeLimit: 0.3 } });
  await expect.poll(() => viewer.last.preferences.volumeLimit).toBe(0.3);
});
