import type { Host } from '../host/host.ts';
import { logError } from '../host/log/errors.ts';
import { createBackOff } from '../host/supervision/back-off.ts';

/** A stall is ignored for this long after a load begins, as it is usually about the page that has just crashed. */
const LOADING_MS = 5000;
/** The host's watchdog ignores a page that never connected, so the shell reloads after this long without one. */
const NO_PAGE_MS = 60_000;

export interface PageWatch {
  /** To be called whenever the page starts to load, whoever asked for that. */
  loading(): void;
  /** To be called when the page has crashed or failed to load. */
  lost(): void;
  close(): void;
}

/** Brings the page back. One that hangs is made to crash, which leads to `lost` like any other crash. */
export function watchPage(events: Host['events'], page: { crash(): void; load(): void }): PageWatch {
  const backOff = createBackOff();
  let loadingSinceMs = performance.now();
  let reload: NodeJS.Timeout | undefined;
  let absence: NodeJS.Timeout | undefined;

  function onStalled(): void {
    if (!reload && performance.now() - loadingSinceMs > LOADING_MS) page.crash();
  }

  function onPages(count: number): void {
    clearInterval(absence);
    if (count === 0) absence = setInterval(onStalled, NO_PAGE_MS);
  }

  events.on('stalled', onStalled).on('pages', onPages);
  onPages(0);
  return {
    loading() {
      loadingSinceMs = performance.now();
    },
    lost() {
      reload ??= setTimeout(() => {
        reload = undefined;
        logError('Reloading the page, which has crashed, hung or not loaded');
        page.load();
      }, backOff());
    },
    close() {
      events.off('stalled', onStalled).off('pages', onPages);
      clearTimeout(reload);
      clearInterval(absence);
    },
  };
}
