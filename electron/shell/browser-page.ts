import { on } from 'node:events';
import type { Settings } from '../../shared/stored/settings.ts';
import type { Host, HostOptions } from '../host/host.ts';
import { followDisplays, KIOSK_SCRIPT, type Send } from './browser-kiosk.ts';
import type { DevTools } from './devtools.ts';
import { mayOpen } from './lockdown.ts';
import { watchPage } from './page-watch.ts';

/** A browser that takes longer than this to end a hung page is itself hung, and is killed. */
const CRASH_MS = 5000;
/** The permissions that the page gets, by their names in the DevTools protocol. All others are denied. */
const PERMISSIONS = ['windowManagement', 'wakeLockScreen', 'videoCapture'];

/** Swallows the failure of a request whose target may be gone by the time it arrives. */
const ignore = (): void => {};

export type Served = Pick<Host, 'address' | 'events'>;

export type WindowOptions = Pick<HostOptions, 'kiosk'> & Pick<Settings, 'display'>;

async function firstPage({ events, send }: DevTools): Promise<string> {
  const targets = on(events, 'Target.targetCreated');
  await send('Target.setDiscoverTargets', { discover: true, filter: [{ type: 'page' }] });
  const { value } = await targets.next();
  await targets.return?.();
  return value[0].targetInfo.targetId;
}

/** Keeps the host's page, and nothing else, in the browser's window until `gone`. */
export async function showPage(
  tools: DevTools,
  host: Served,
  { kiosk, display }: WindowOptions,
  browser: { gone: AbortSignal; kill(): void },
): Promise<void> {
  const { events } = tools;
  const targetId = await firstPage(tools);
  const { sessionId } = await tools.send<{ sessionId: string }>('Target.attachToTarget', { targetId, flatten: true });
  const send: Send = (method, params) => tools.send(method, params, sessionId);
  if (browser.gone.aborted) return;
  let crashing: NodeJS.Timeout | undefined;

  async function load(): Promise<void> {
    await tools.send('Browser.grantPermissions', { origin: new URL(host.address).origin, permissions: PERMISSIONS });
    const { errorText } = await send<{ errorText?: string }>('Page.navigate', { url: host.address });
    if (errorText) watch.lost();
  }

  const watch = watchPage(host.events, {
    load: () => void load().catch(watch.lost),
    crash() {
      crashing ??= setTimeout(browser.kill, CRASH_MS).unref();
      send('Page.crash').catch(ignore);
    },
  });
  browser.gone.addEventListener('abort', watch.close);
  events.on('Inspector.targetCrashed', () => {
    clearTimeout(crashing);
    crashing = undefined;
    watch.lost();
  });
  events.on('Fetch.requestPaused', ({ requestId, request }) => {
    if (mayOpen(request.url, host.address)) {
      watch.loading();
      tools.send('Fetch.continueRequest', { requestId }).catch(ignore);
    } else {
      // Any other reason would replace the page with an error.
      tools.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(ignore);
    }
  });
  events.on('Target.targetCreated', ({ targetInfo }) => {
    tools.send('Target.closeTarget', { targetId: targetInfo.targetId }).catch(ignore);
  });
  events.on('Target.targetDestroyed', (target) => {
    // On macOS a browser outlives its last window.
    if (target.targetId === targetId) tools.send('Browser.close').catch(ignore);
  });

  await tools.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] });
  await send('Inspector.enable');
  await send('Page.enable');
  if (kiosk) await send('Page.addScriptToEvaluateOnNewDocument', { source: KIOSK_SCRIPT });
  await load().catch(watch.lost);
  // Clear the history, so that "back" cannot lead to the blank page on which the window opened.
  await send('Page.resetNavigationHistory').catch(ignore);
  if (!kiosk) return;
  // A browser window cannot stay on top, so raise it when a tracker is heard: the tracker's window is open by then.
  const raise = (isSilent: boolean): unknown => isSilent || send('Page.bringToFront').catch(ignore);
  host.events.on('trackerSilent', raise);
  await followDisplays(send, display, browser.gone);
  host.events.off('trackerSilent', raise);
}
