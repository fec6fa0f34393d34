// Phone-sized pages at `table.test`, which Chromium takes for another computer, as a real phone takes the table.
import type { Page } from 'playwright-core';
import { launchBrowser } from './browser.ts';
import { drawFewFrames } from './few-frames.ts';
import { atTableTest, invitationFor, joinAsGuest, startGuestHost, TABLE_TEST_FLAGS } from './guest.ts';
import { openWifi, type WifiOptions } from './wifi.ts';

/** What the browser's own bars leave of two phones' screens, in CSS pixels. */
export const PHONES = {
  small: { width: 320, height: 520 },
  smallTurned: { width: 568, height: 280 },
  large: { width: 430, height: 820 },
  largeTurned: { width: 900, height: 380 },
};

/** Software WebGL on a busy machine is slow. */
const PATIENCE_MS = 60_000;

export interface PhoneOptions {
  viewport?: { width: number; height: number };
  locale?: string;
  /** Opens the seat's page over HTTPS, as if the guest had asked for this and accepted the browser's warning. */
  secureFor?: 'camera' | 'tilt' | 'headset';
  /** No WebSocket opens, so the link stays on plain requests. */
  refusesUpgrades?: boolean;
  /** Gives the phone a network of its own, which counts its bytes and can delay them or be cut. */
  wifi?: WifiOptions;
  /** Runs before the page opens, as for `addInitScript`. */
  prepare?(page: Page): unknown;
  /** Further options of Playwright's context, such as `deviceScaleFactor` or `userAgent`. */
  context?: object;
}

interface PhonesOptions {
  /** Further arguments of `tumtris start`, and what its data folder holds. */
  args?: string[];
  files?: Record<string, unknown>;
  /** The Y4M or MJPEG file that every phone's camera plays, with no question asked. */
  cameraFile?: string;
  /** Further switches of Chromium. */
  switches?: string[];
}

const cameraSwitches = (file: string) => [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  `--use-file-for-fake-video-capture=${file}`,
];

/** Waits until a phone has a seat. */
export const seated = (page: Page) => page.locator('[data-seat]').waitFor();

/** Starts a mode from a phone's list of games, by their titles. A phone has that list while no table is in use. */
export async function chooseGame(page: Page, game: string, mode = game) {
  await page.getByRole('button', { name: `${game}: ${mode}` }).tap();
  await page.locator('[data-game]').waitFor();
}

/** Real touches, of which several can be down at once. Places are in CSS pixels. */
export async function thumbsOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  function put(type, id, [x, y]) {
    down.set(id, { id, x, y });
    return send(type, [...down.values()]);
  }
  return {
    down: (id: number, at) => put('touchStart', id, at),
    move: (id: number, at) => put('touchMove', id, at),
    async up(id: number) {
      const point = down.get(id);
      down.delete(id);
      await send('touchEnd', [point]);
    },
  };
}

/** A place in an element, given in shares of its width and height. */
export async function placeIn(locator, [across, along] = [0.5, 0.5]) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + across * width, y + along * height];
}

async function addressOf(host, seat: number, { secureFor }: PhoneOptions) {
  if (!secureFor) return (await invitationFor(host, seat)).address;
  const guest = await joinAsGuest(host, seat);
  guest.close();
  return guest.secureAddress().replace('#', `?for=${secureFor}#`);
}

/** Starts a host that takes guests and has no table's page, and a browser for their phones. */
export async function openPhones({ args, files, cameraFile, switches = [] }: PhonesOptions = {}) {
  const host = await startGuestHost({ args, files });
  const browser = await launchBrowser([
    ...TABLE_TEST_FLAGS,
    ...(cameraFile ? cameraSwitches(cameraFile) : []),
    ...switches,
  ]).catch((error) => host.close().then(() => Promise.reject(error)));
  const networks = [];

  /** A phone that has opened nothing yet. `errors` collects what its page throws. */
  async function newPhone({ viewport = PHONES.large, locale = 'en-GB', ...options }: PhoneOptions = {}) {
    const wifi = options.wifi && (await openWifi(options.wifi));
    networks.push(wifi);
    const page = await browser.newPage({
      viewport,
      locale,
      isMobile: true,
      hasTouch: true,
      ignoreHTTPSErrors: true,
      deviceScaleFactor: process.env.VITEST ? 0.5 : 1,
      proxy: wifi?.proxy,
      ...options.context,
    });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.setDefaultTimeout(PATIENCE_MS);
    if (options.refusesUpgrades) await page.routeWebSocket(/./, (socket) => socket.close());
    await drawFewFrames(page);
    await options.prepare?.(page);
    return { page, errors, wifi };
  }

  /** A phone that has scanned a seat's code, and has that seat. Seats count from 0. */
  async function join(seat: number, options: PhoneOptions = {}) {
    const phone = await newPhone(options);
    await phone.page.goto(atTableTest(await addressOf(host, seat, options)));
    await seated(phone.page);
    return phone;
  }

  async function close() {
    for (const wifi of networks) wifi?.close();
    await browser.close().finally(host.close);
  }

  return { host, browser, newPhone, join, close };
}
