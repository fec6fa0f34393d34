import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findElectron } from '../../electron/shell/locate.ts';
import { ADDRESS, ROOT, watch } from '../support/cli.ts';
import { testFolder } from '../support/test-folder.ts';

/** Stands in for a browser or for Electron: notes its arguments, then goes on with `script`. */
function fakeProgram(path, script) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\n${script}\n`);
  chmodSync(path, 0o755);
  return path;
}

/** A copy of the built package, away from this checkout's own Electron. */
function installedCopy() {
  const folder = testFolder({ 'package.json': { type: 'module' } });
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  return folder;
}

function addElectron(folder, script) {
  const electronDir = join(folder, 'node_modules/electron');
  const binary = fakeProgram(join(electronDir, 'dist/electron'), script);
  writeFileSync(join(electronDir, 'package.json'), '{}');
  writeFileSync(join(electronDir, 'path.txt'), 'electron');
  return binary;
}

function launch(script, env, args = []) {
  const run = watch(
    spawn(process.execPath, [script, '--data-dir', testFolder(), '--tuio-port', '0', ...args], {
      cwd: ROOT,
      env: { DISPLAY: ':fake', ...env },
    }),
  );
  onTestFinished(() => run.stop());
  return run;
}

const start = (folder, env, args?) => launch(join(folder, 'dist/node/cli.js'), env, args);
const argumentsOf = (program) => readFileSync(`${program}.args`, 'utf8').trim().split('\n');

describe.runIf(process.platform === 'linux')('choosing a window', () => {
  test('without Electron, one line says so and a browser opens; closing it ends the program', async () => {
    const folder = installedCopy();
    const browser = fakeProgram(join(folder, 'bin/chromium'), 'exit 0');
    const { code, stdout, stderr } = await start(folder, { PATH: dirname(browser) }).ended;
    expect(code).toBe(0);
    expect(stderr.match(/.*Electron.*/g)).toEqual([
      `Electron's binary is not available, so TUMtris opens in ${browser}`,
    ]);

    const args = argumentsOf(browser);
    expect(args).toContain('--remote-debugging-pipe');
    expect(args.join()).not.toContain(new URL(stdout).searchParams.get('key'));
    expect(args.includes('--no-sandbox')).toBe(process.getuid() === 0);
    expect(existsSync(args.find((arg) => arg.startsWith('--user-data-dir=')).split('=')[1])).toBe(false);
  });

  test('ending the program closes the browser', async () => {
    const folder = installedCopy();
    const browser = fakeProgram(join(folder, 'browser'), 'echo $$ > "$0.pid"; exec /bin/sleep 600');
    const run = start(folder, { TUMTRIS_BROWSER: browser });
    const pid = () => Number(readFileSync(`${browser}.pid`, 'utf8'));
    await expect.poll(pid).toBeGreaterThan(0);
    expect((await run.stop()).code).toBe(0);
    expect(() => process.kill(pid(), 0)).toThrow(/ESRCH/);
  });

  test('a browser that fails is named', async () => {
    const folder = installedCopy();
    const { code, stderr } = await start(folder, { TUMTRIS_BROWSER: join(folder, 'absent') }).ended;
    expect(stderr).toMatch(/tumtris: .*absent: no such file or directory\n$/);
    expect(code).toBe(1);
  });

  test.each([
    ['no display', { DISPLAY: '' }, /no display/],
    ['no browser', { PATH: '' }, /sudo apt-get install chromium/],
  ])('with %s, it says so and serves the address', async (_, env, message) => {
    const run = start(installedCopy(), env);
    expect((await fetch(await run.printed('stdout', ADDRESS))).status).toBe(200);
    await run.printed('stderr', message);
  });

  test('Electron comes first, and gets the options', async () => {
    const folder = installedCopy();
    const electron = addElectron(folder, 'echo http://address');
    const result = await start(folder, {}, ['--kiosk', '--lights', 'alternating']).ended;
    const stderr = process.getuid() === 0 ? expect.stringMatching(/^Chromium has no sandbox for root.*\n$/) : '';
    expect(result).toEqual({ code: 0, stdout: 'http://address\n', stderr });
    expect(argumentsOf(electron)).toEqual(
      expect.arrayContaining([join(folder, 'dist/node/main.js'), '--kiosk', '--lights=alternating', '--tuio-port=0']),
    );
  });

  test("a kiosk's Electron is started again after a crash, but not after a quit", async () => {
    const folder = installedCopy();
    addElectron(folder, 'echo http://address; [ -e "$0.ran" ] && exit 0; : > "$0.ran"; kill -KILL $$');
    const { code, stdout, stderr } = await start(folder, {}, ['--kiosk']).ended;
    expect([code, stdout]).toEqual([0, 'http://address\n'.repeat(2)]);
    expect(stderr).toMatch(/Electron: ended with SIGKILL/);
  });

  test('an Electron that cannot start gives way to the browser', async () => {
    const folder = installedCopy();
    addElectron(folder, 'exit 127');
    const browser = fakeProgram(join(folder, 'browser'), 'exit 0');
    const { stderr } = await start(folder, { TUMTRIS_BROWSER: browser }).ended;
    expect(stderr).toContain('Electron could not start');
    expect(argumentsOf(browser)).toContain('--remote-debugging-pipe');
  });

  test('killing npm ends the program that it started', async () => {
    const args = ['start', '--', '--no-window', '--data-dir', testFolder(), '--tuio-port', '0'];
    const run = watch(spawn('npm', args, { cwd: ROOT }));
    const address = await run.printed('stdout', ADDRESS);
    await run.stop();
    await expect(fetch(address)).rejects.toThrow('fetch failed');
  });

  test.skipIf(findElectron()).each([
    ['refuses', (_, response) => response.writeHead(403).end()],
    ['never answers', () => {}],
    ['sends something else', (_, response) => response.end('not Electron')],
  ])("npm start opens the browser when Electron's mirror %s", async (_, answer) => {
    const asked = [];
    const mirror = createServer(answer).listen(0, '127.0.0.1');
    mirror.on('request', ({ url }) => asked.push(url));
    onTestFinished(() => mirror.close().closeAllConnections());
    await once(mirror, 'listening');
    const folder = testFolder();
    const browser = fakeProgram(join(folder, 'browser'), 'exit 0');

    const { code, stderr } = await launch('build/start.js', {
      ...process.env,
      DISPLAY: ':fake',
      TUMTRIS_BROWSER: browser,
      // Of all the ways to name a mirror, this one wins.
      npm_config_electron_mirror: `http://127.0.0.1:${mirror.address().port}/`,
      electron_config_cache: folder,
    }).ended;
    expect(asked).toEqual([expect.stringMatching(/electron-v.*\.zip$/)]);
    expect(stderr.match(/Electron's binary is not available/g)).toHaveLength(1);
    expect(argumentsOf(browser)).toContain('--remote-debugging-pipe');
    expect(code).toBe(0);
  });
});
