import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../../shared/stored/settings.ts';
import { chooseDisplay, type Display, isShortcut } from './lockdown.ts';

const POLL_MS = 2000;

export type Send = <Result>(method: string, params?: object) => Promise<Result>;

/**
 * Runs in a kiosk's page. It blocks menus, zoom and shortcuts before the browser acts on them, and keeps the screen on.
 */
export const KIOSK_SCRIPT = `{
  const refuse = (type, when) =>
    addEventListener(type, (event) => when(event) && event.preventDefault(), { capture: true, passive: false });
  refuse('contextmenu', () => true);
  refuse('wheel', (event) => event.ctrlKey);
  refuse('keydown', ({ key, ctrlKey, altKey, metaKey }) =>
    (${isShortcut})({ key, control: ctrlKey, alt: altKey, meta: metaKey }));
  const stayAwake = () => navigator.wakeLock?.request('screen').catch(() => {});
  addEventListener('DOMContentLoaded', stayAwake);
  document.addEventListener('visibilitychange', stayAwake);
}`;

const LIST_DISPLAYS = `getScreenDetails().then(({ screens }) =>
  screens.map(({ label, isPrimary, left, top, width, height }) =>
    ({ label, isPrimary, bounds: { x: left, y: top, width, height } })))`;

/** Puts the window on its display, and again whenever the displays change. */
export async function followDisplays(send: Send, wanted: Settings['display'], stop: AbortSignal): Promise<void> {
  let known: Display[] | undefined;

  async function poll(): Promise<void> {
    const question = { expression: LIST_DISPLAYS, awaitPromise: true, returnByValue: true };
    const displays = (await send<{ result: { value?: Display[] } }>('Runtime.evaluate', question)).result.value;
    const display = Array.isArray(displays) && !isDeepStrictEqual(displays, known) && chooseDisplay(displays, wanted);
    if (!display) return;
    const { x: left, y: top, width, height } = display.bounds;
    const { windowId, bounds: now } = await send<{ windowId: number; bounds: object }>('Browser.getWindowForTarget');
    if (!isDeepStrictEqual(now, { left, top, width, height, windowState: 'fullscreen' })) {
      // A full-screen window cannot be moved.
      for (const bounds of [{ windowState: 'normal' }, { left, top, width, height }, { windowState: 'fullscreen' }]) {
        await send('Browser.setWindowBounds', { windowId, bounds });
      }
    }
    known = displays;
  }

  while (!stop.aborted) {
    // A page that is loading or has crashed cannot list the displays, so a failure waits for the next poll.
    await Promise.allSettled([poll(), sleep(POLL_MS, undefined, { signal: stop })]);
  }
}
