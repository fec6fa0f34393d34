import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runningAddress } from '../../electron/host/storage/running.ts';
import { findOnPath } from '../../electron/shell/locate.ts';
import { ADDRESS, ROOT, tumtris, watch } from '../support/cli.ts';
import { connect } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

function readProc(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** A zombie has no command line. */
const isAlive = (pid) => readProc(pid, 'cmdline') !== '';

function descendants(pid) {
  let threads = [];
  try {
    threads = readdirSync(`/proc/${pid}/task`);
  } catch {}
  const children = threads.flatMap((id) => readProc(pid, `task/${id}/children`).split(' ').filter(Boolean));
  return children.flatMap((child) => [Number(child), ...descendants(child)]);
}

const HOST = /cli\.js\0start\0$/;
const BROWSER = /^(?!.*--type=).*--remote-debugging-pipe/s;
const RENDERER = /--type=renderer/;
const TRACKER = [process.execPath, '-e', 'setInterval(() => "mock tracker", 1000)'];

/** Added to the real page. It carries out each order that appears while it runs. */
const OBEY = `const since = Date.now();
setInterval(async () => {
  const { at, leaveFor } = await fetch('order.json').then((answer) => answer.json()).catch(() => ({}));
  if (!(at > since) || window.obeyed) return;
  window.obeyed = true;
  window.open(leaveFor);
  location.href = leaveFor;
  setTimeout(() => { for (;;); }, 500);
}, 200);`;

/** Runs a copy of the package, away from this checkout's Electron. */
async function startKiosk({ args = [], env = {}, settings = {} }) {
  const folder = testFolder({ 'package.json': { type: 'module' } });
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'dist/page/obey.js'), OBEY);
  appendFileSync(join(folder, 'dist/page/index.html'), '<script src="obey.js"></script>');
  const dataDir = testFolder({ 'settings.json': { version: 1, ...settings } });
  const command = [join(folder, 'dist/node/cli.js'), '--kiosk', '--data-dir', dataDir, '--tuio-port', '0', ...args];
  const run = watch(spawn(process.execPath, command, { env: { ...process.env, ...env } }));
  onTestFinished(() => run.stop());
  const address = await run.printed('stdout', ADDRESS);
  const pids = (pattern = /./) => descendants(run.child.pid).filter((pid) => pattern.test(readProc(pid, 'cmdline')));

  /** Resolves once one of them has gone, and something of its kind runs again. */
  async function kill(pattern) {
    await expect.poll(() => pids(pattern)).not.toEqual([]);
    const victims = pids(pattern);
    for (const pid of victims) process.kill(pid, 'SIGKILL');
    await expect.poll(() => pids(pattern).filter((pid) => !victims.includes(pid))).not.toEqual([]);
  }
  return { run, address, dataDir, pids, kill, orderPath: join(folder, 'dist/page/order.json') };
}

async function listen(port, onRequest?) {
  const server = createServer(onRequest).listen(port, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return server.address().port;
}

describe.runIf(process.platform === 'linux')('a kiosk', () => {
  test('restarts its host and its tracker with back-off, runs once, and leaves nothing when it is killed', async () => {
    const { run, address, dataDir, pids, kill } = await startKiosk({
      args: ['--no-window'],
      settings: { tracker: TRACKER },
    });
    const second = await tumtris(['start', '--no-window', '--tuio-port', '0', '--data-dir', `${dataDir}/.`]).ended;
    expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/already running/) });

    for (const pattern of [HOST, HOST, /mock tracker/]) await kill(pattern);
    await expect.poll(async () => (await connect({ address })).status.kiosk).toBe(true);
    expect(run.output.stderr).toMatch(/the host: ended with SIGKILL.* 0\.1 s.*the host: .* 0\.2 s/s);
    expect(readFileSync(join(dataDir, 'logs/tumtris.log'), 'utf8')).toMatch(/the tracker .*SIGKILL/);

    const children = pids();
    await run.stop('SIGKILL');
    await expect.poll(() => children.filter(isAlive)).toEqual([]);
  });

  test('keeps the visit and its game when its host is killed', async () => {
    const { address, kill } = await startKiosk({ args: ['--no-window'] });
    const page = await connect({ address });
    page.send({ type: 'visit', change: { taught: ['single'], code: 42 } });
    page.send({ type: 'start', mode: 'single', side: 0 });
    await expect.poll(() => page.snapshot?.purpose === 'game' && page.snapshot.state.timeMs).toBeGreaterThan(2500);
    await kill(HOST);
    await expect
      .poll(() => connect({ address }))
      .toMatchObject({
        snapshot: { purpose: 'game', paused: true, state: { setup: page.snapshot.state.setup } },
        last: { visit: { visit: { code: 42 } } },
      });
  });

  test('takes a new port and secret if its port was taken meanwhile', async () => {
    const { run, address, dataDir, pids } = await startKiosk({ args: ['--no-window'] });
    const [host] = pids(HOST);
    run.child.kill('SIGSTOP');
    try {
      process.kill(host, 'SIGKILL');
      await expect.poll(() => listen(Number(new URL(address).port))).toBeGreaterThan(0);
    } finally {
      run.child.kill('SIGCONT');
    }
    const moved = await run.printed('stdout', /\n(http:\S+)\n/);
    expect(new URL(moved).search).not.toBe(new URL(address).search);
    expect(await runningAddress(dataDir)).toBe(moved);
  });

  test.runIf(findOnPath('Xvfb'))('gets its page back in Chromium after each fault, and Ctrl-C ends it', async () => {
    const screen = watch(spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '480x360x24']));
    onTestFinished(() => screen.stop());
    const env = { DISPLAY: `:${await screen.printed('stdout', /(\d+)\n/)}` };
    const { run, address, dataDir, pids, kill, orderPath } = await startKiosk({ env });
    // The attract loop runs only while a page is connected.
    async function pageAnswers() {
      await sleep(300);
      await expect
        .poll(async () => {
          const viewer = await connect({ address }, { role: 'viewer' });
          await sleep(300);
          viewer.socket.close();
          return viewer.snapshots;
        })
        .toBeGreaterThan(5);
    }
    await pageAnswers();
    expect(pids(new RegExp(new URL(address).searchParams.get('key')))).toEqual([]);
    const browser = pids(BROWSER);

    await kill(HOST);
    await pageAnswers();
    await kill(RENDERER);
    await pageAnswers();

    const visits = [];
    const otherPort = await listen(0, ({ url }, response) => response.end(String(visits.push(url))));
    const log = () => readFileSync(join(dataDir, 'logs/tumtris.log'), 'utf8');
    const restarts = () => log().split('Reloading the page').length;
    const before = restarts();
    writeFileSync(orderPath, JSON.stringify({ at: Date.now(), leaveFor: `http://127.0.0.1:${otherPort}/` }));
    await expect.poll(restarts).toBeGreaterThan(before);
    rmSync(orderPath);
    await pageAnswers();
    expect(visits).toEqual([]);
    expect(pids(BROWSER)).toEqual(browser);

    await kill(BROWSER);
    await pageAnswers();

    const children = pids();
    expect((await run.stop('SIGINT')).code).toBe(0);
    await expect.poll(() => children.filter(isAlive)).toEqual([]);
  });
});
