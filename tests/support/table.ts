import { once } from 'node:events';
import { join } from 'node:path';
import { _electron, type Page } from 'playwright-core';
import { findElectron, sandboxFlags } from '../../electron/shell/locate.ts';
import { cubeFor } from '../../shared/tracking/profile.ts';
import { launchBrowser } from './browser.ts';
import { createSender, type Files, listenOnFreePort, makeFolder, ROOT, removeFolder, startHost } from './cli.ts';
import { drawFewFrames } from './few-frames.ts';
import { takeFewSnapshots } from './few-snapshots.ts';
import { connect } from './subscriber.ts';

interface TableOptions {
  /** Further arguments of `tumtris start`. */
  args?: string[];
  /** Further switches of Chromium. */
  switches?: string[];
  viewport?: { width: number; height: number };
  /** What the data folder holds at the start, such as `{ 'settings.json': { version: 1 } }`. */
  files?: Files;
  /** Opens the page on a table of this kind and size, in a viewport of its shape. */
  table?: { kind: 'camera' | 'touch' | 'desktop'; sizeMm?: [number, number]; pitchMm?: number; hasTokens?: boolean };
  /** More of the host's environment. */
  env?: object;
  /** Mixing sound is a tenth of a page's cost, so a test's page has Web Audio only if the test asks for it. */
  hasSound?: boolean;
}

/** One pixel to the millimetre on the default table. */
const VIEWPORT = { width: 1000, height: 750 };
/** Tests spend most of their time on drawing in software, so they draw few pixels. Benchmarks and pictures draw all. */
const PIXEL_RATIO = process.env.VITEST ? 0.4 : 1;
/** Software WebGL on a busy machine is slow. */
const PATIENCE_MS = 60_000;

async function openInChromium({ args, files, env, switches = [] }: TableOptions) {
  const host = await startHost({ args, files, env });
  try {
    const browser = await launchBrowser(['--autoplay-policy=no-user-gesture-required', '--disable-quic', ...switches]);
    const page = await browser.newPage({ deviceScaleFactor: PIXEL_RATIO });
    const close = () => browser.close().finally(host.close);
    return { ...host, page, ended: host.run.ended, close };
  } catch (error) {
    await host.close();
    throw error;
  }
}

async function openInElectron({ args = [], files, env, switches = [] }: TableOptions) {
  const dataDir = makeFolder(files);
  // Playwright reads Electron's first output itself, so the port cannot be learnt from there.
  const { port: tuioPort, close: freePort } = await listenOnFreePort();
  await freePort();
  const app = await _electron.launch({
    executablePath: findElectron(),
    env: { ...process.env, ...env },
    args: [
      join(ROOT, 'dist/node/main.js'),
      ...sandboxFlags(),
      ...switches,
      `--data-dir=${dataDir}`,
      `--tuio-port=${tuioPort}`,
      ...args,
    ],
  });
  const ended = once(app.process(), 'close').then(([code]) => ({ code }));
  const page = await app.firstWindow();
  await page.waitForURL(/key=/);
  const sender = createSender(tuioPort);
  async function close() {
    sender.close();
    await app.close();
    removeFolder(dataDir);
  }
  return { page, address: page.url(), tuioPort, dataDir, send: sender.send, ended, close };
}

/**
 * Lets `tap()` work. Playwright refuses it without the option `hasTouch`, which its Electron launcher does not take.
 * So both shells get it past the public interface, and the Chromium run shows that this still works.
 */
async function allowTouch(page: Page) {
  const { browserContext, delegate } = page._connection.toImpl(page);
  browserContext._options.hasTouch = true;
  await delegate._mainFrameSession._client.send('Emulation.setTouchEmulationEnabled', { enabled: true });
}

/**
 * Playwright has Chromium report every message on a worker's socket to it, which is a quarter of what a running page
 * costs. It has no option against that either.
 */
function ignoreWorkersTraffic(page: Page) {
  page._connection.toImpl(page).delegate._networkManager.addSession = async () => {};
}

export function collectErrors(page: Page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  return errors;
}

const hosts = new WeakMap();

/** Subscribes, as a command does, to the host of a page that `openTable` has opened. */
export const subscribeBeside = (page: Page) => connect(hosts.get(page), { role: 'staff' });

/** Puts `table` into the data folder, and fits the viewport to it. */
function withTable({ table, ...options }: TableOptions): TableOptions {
  if (!table) return options;
  const { kind, sizeMm: [width, height] = [1000, 750], pitchMm = 50, hasTokens } = table;
  const screen = { diagonalInches: Math.hypot(width, height) / 25.4, aspect: width / height, pitchMm };
  const choice = { kind, hasTokens, ...(kind === 'touch' && screen) };
  const profile = { version: 1, tableMm: [width, height], pitchMm, cubeMm: cubeFor(pitchMm) };
  const files = {
    ...(kind !== 'touch' && { 'profile.json': profile }),
    ...options.files,
    'settings.json': { version: 1, ...options.files?.['settings.json'], table: choice },
  };
  const viewport = { width: VIEWPORT.width, height: Math.round((VIEWPORT.width * height) / width) };
  return { viewport, ...options, files };
}

/** Starts the built program and opens its page: in Chromium, or in Electron in that test project. */
export async function openTable(given: TableOptions = {}) {
  const options = withTable(given);
  const open = process.env.TUMTRIS_TEST_SHELL === 'electron' ? openInElectron : openInChromium;
  const { page, address, tuioPort, dataDir, send, run, ended, close } = await open(options);
  const errors = collectErrors(page);
  hosts.set(page, { address, dataDir });
  page.setDefaultTimeout(PATIENCE_MS);
  try {
    await allowTouch(page);
    ignoreWorkersTraffic(page);
    await drawFewFrames(page);
    await takeFewSnapshots(page);
    if (process.env.VITEST && !options.hasSound) await page.addInitScript('delete window.AudioContext');
    await page.setViewportSize(options.viewport ?? VIEWPORT);
    await page.goto(address);
  } catch (error) {
    await close();
    throw error;
  }
  return { page, address, tuioPort, dataDir, send, errors, run, ended, close };
}
