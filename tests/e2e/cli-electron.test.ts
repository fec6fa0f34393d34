// electron/main.ts, run in a stand-in for Electron.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dataFiles } from '../../electron/host/storage/storage.ts';
import { ADDRESS, CLI, capturePath, ROOT, watch } from '../support/cli.ts';
import { cloneWithElectron, installedApp, windowOf } from '../support/electron/stand-in.ts';
import { phoneJpegOf } from '../support/jpeg.ts';
import { drawScene, photograph } from '../support/photos.ts';
import { connect } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

const IN_NODE = [process.execPath, CLI];
const PROJECTOR = { x: 1920, y: 0, width: 1024, height: 768 };

/** Without a display or a browser, unless `env` has them. */
function run([program, ...command], args, env = {}, cwd = undefined) {
  const running = watch(spawn(program, [...command, ...args], { env: { PATH: '', ...env }, cwd }));
  onTestFinished(() => running.stop());
  return running;
}

async function open(command, { args = [], env = {}, files = {} } = {}) {
  const dataDir = testFolder(files);
  const table = run(command, [...args, `--data-dir=${dataDir}`, '--tuio-port=0'], { DISPLAY: ':fake', ...env });
  const address = await table.printed('stdout', ADDRESS);
  /** The window, once it shows the page at this address. */
  async function window(url = address) {
    await expect.poll(() => windowOf(dataDir).url).toBe(url);
    return windowOf(dataDir);
  }
  return { ...table, dataDir, address, window };
}

describe.runIf(process.platform === 'linux')('the installed app', () => {
  test('gives what the command line gives, without a display', async () => {
    const app = installedApp();
    const photo = join(testFolder(), 'drawing.jpg');
    const size = { width: 1200, height: 900 };
    writeFileSync(photo, await phoneJpegOf(photograph(drawScene('sheet', 2), [0, 0], [1, 1], size)));
    const commands = [
      ['--help'],
      ['doctor', capturePath('rest')],
      ['doctor', '--seconds=1', '--tuio-port=0'],
      ['kit'],
      ['selfplay', 'sticks-and-stones'],
      ['sketch', photo, '--out=drawing.json'],
      ['study', 'export'],
      ['profile', 'export'],
      ['pin', 'reset'],
      ['autostart', 'off'],
      ['track', 'absent.jsonl'],
      ['docter'],
    ];
    for (const args of commands) {
      const [inApp, inNode] = await Promise.all(
        [app, IN_NODE].map(async (command) => {
          const result = await run(command, args, { HOME: '.' }, testFolder()).ended;
          return JSON.stringify(result).replace(/port \d+|tumtris-test-\w+/g, '');
        }),
      );
      expect(inApp, args.join(' ')).toBe(inNode);
    }
  });

  test('waits for a slow reader to take its output', async () => {
    const intoFullPipe = '{ /usr/bin/head -c 65536 /dev/zero; "$@"; } | { /bin/sleep 2; /bin/cat; }';
    const command = ['/bin/sh', '-c', intoFullPipe, 'sh', ...installedApp()];
    const { stdout } = await run(command, ['doctor', capturePath('rest')]).ended;
    expect(stdout.slice(65536)).toMatch(/^Port .*\.\n$/s);
  });

  test("reads a PIN, and starts itself at login, with root's switch anywhere", async () => {
    const [app, home] = [installedApp(), testFolder()];
    const setting = run(app, ['--no-sandbox', 'pin', 'set', `--data-dir=${home}`]);
    setting.child.stdin.end('2010\n');
    expect((await setting.ended).code).toBe(0);
    expect(readdirSync(home)).toContain('pin.json');
    const { stdout } = await run(app, ['autostart', 'on', '--no-sandbox'], { HOME: home }).ended;
    expect(readFileSync(stdout.split('\n')[0], 'utf8')).toContain(`"${app[0]}" "--ozone-platform=x11" "--data-dir=`);
  });

  test('serves a kiosk without a window or a display', async () => {
    const table = await open(installedApp(), { args: ['--kiosk', '--no-window'], env: { DISPLAY: '' } });
    expect((await connect(table)).status.kiosk).toBe(true);
    expect((await table.stop()).code).toBe(0);
  });

  test('`calibrate` opens a window on the wizard', async () => {
    const table = await open(installedApp(), { args: ['calibrate', '--disable-gpu'] });
    expect(await table.window()).toMatchObject({ kiosk: false, isOnTop: false });
    (await connect(table)).send({ type: 'quit' });
    expect((await table.ended).code).toBe(0);
  });

  test.each(['x11', 'wayland'])('started by hand on %s, a kiosk stays on top, on its display', async (session) => {
    const table = await open(installedApp(), {
      args: ['--kiosk'],
      env: { XDG_SESSION_TYPE: session },
      files: { 'settings.json': { version: 1, display: 'epson' } },
    });
    const window = await table.window();
    expect(window).toMatchObject({ kiosk: true, isOnTop: true, bounds: PROJECTOR });
    expect((await table.stop('SIGINT')).code).toBe(0);
    expect(() => process.kill(window.pid, 0)).toThrow(/ESRCH/);
  });
});

describe.runIf(process.platform === 'linux')('a save that is under way, and one that waits for it', () => {
  const env = { NODE_OPTIONS: `--import=${join(ROOT, 'tests/support/slow-disk.mjs')}` };

  async function saveTwoOptions(table) {
    const page = await connect(table);
    // In a kiosk, only what staff choose is stored.
    const isOpen = new Promise((resolve) =>
      page.socket.on('message', (data) => JSON.parse(data).access === 'open' && resolve()),
    );
    page.send({ type: 'set-pin', pin: '2010' });
    await isOpen;
    for (const id of ['tumtris', 'tetracubes'])
      page.send({ type: 'preferences', preferences: { games: { [id]: {} } } });
    await expect.poll(() => readdirSync(table.dataDir).join(), { interval: 5 }).toContain('settings.json.tmp-');
    return async () => Object.keys((await dataFiles(table.dataDir).settings.read()).preferences.games);
  }

  test.each([
    ['the installed app', 'SIGTERM', installedApp, []],
    ['the installed app', 'SIGINT', installedApp, ['--kiosk']],
    ['Electron in a clone', 'SIGTERM', cloneWithElectron, ['--kiosk']],
    ['the host', 'SIGINT', () => IN_NODE, ['--no-window']],
    ['a supervised host', 'SIGTERM', () => IN_NODE, ['--no-window', '--kiosk']],
  ])('are finished by %s after %s, sent twice', async (_, signal, command, args) => {
    const table = await open(command(), { args, env });
    const saved = await saveTwoOptions(table);
    table.child.kill(signal);
    await sleep(50);
    const { code, stderr } = await table.stop(signal);
    expect([code, await saved()]).toEqual([0, ['tumtris', 'tetracubes']]);
    expect(stderr).not.toContain('settings.json');
  });

  test('are finished after an unhandled rejection, which ends the app with code 1', async () => {
    const table = await open(installedApp(), { env });
    const saved = await saveTwoOptions(table);
    const { code, stderr } = await table.stop('SIGWINCH');
    expect([code, await saved()]).toEqual([1, ['tumtris', 'tetracubes']]);
    expect(stderr).toContain('tumtris: nobody caught this');
  });
});

describe.runIf(process.platform === 'linux')('Electron in a clone', () => {
  test("a kiosk's Electron is started again after a polite kill, but not after the menu's Quit", async () => {
    const table = await open(cloneWithElectron(), { args: ['--kiosk'] });
    process.kill((await table.window()).pid);
    const address = await table.printed('stdout', /\n(http:\S+)\n/);
    await table.window(address);
    const page = await connect({ address });
    page.send({ type: 'set-pin', pin: '2010' });
    await expect.poll(() => page.send({ type: 'quit' }) ?? table.child.exitCode).toBe(0);
  });
});

describe.runIf(process.platform === 'linux')('where AppArmor refuses Electron its sandbox', () => {
  // Root never has a sandbox, so the program is told that it is someone else.
  const env = { STAND_IN_APPARMOR: '1', NODE_OPTIONS: '--import=data:text/javascript,process.getuid=()=>1000' };
  const CURE = String.raw`\(the cure: sudo chown root '(/\S+/electron/dist/chrome-sandbox)' && sudo chmod 4755 '\1'\)`;
  const linesOnSandbox = ({ stderr }) => stderr.match(/.*sandbox.*/g);

  test('one line names the cure, and a browser opens', async () => {
    const table = await open(cloneWithElectron(), { env: { ...env, TUMTRIS_BROWSER: '/bin/true' } });
    expect(linesOnSandbox(await table.ended)).toEqual([
      expect.stringMatching(`${CURE}, so TUMtris opens in /bin/true$`),
    ]);
  });

  test('with no browser, that line also says that the window has no sandbox', async () => {
    const table = await open(cloneWithElectron(), { env });
    expect((await table.window()).args).toContain('--no-sandbox');
    const result = await table.stop();
    expect(linesOnSandbox(result)).toEqual([expect.stringMatching(`${CURE}, so TUMtris opens without a sandbox$`)]);
    expect(result.code).toBe(0);
  });

  test('once it is cured, the sandbox is on', async () => {
    const table = await open(cloneWithElectron(), { env: { ...env, STAND_IN_APPARMOR: '' } });
    expect((await table.window()).args).not.toContain('--no-sandbox');
    expect(linesOnSandbox(await table.stop())).toBeNull();
  });
});
