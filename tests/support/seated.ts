import { afterEach, expect } from 'vitest';
import { button, startTracker, trayHasGone, until, watchGame } from './play.ts';
import { openTable } from './table.ts';

/** For a file of browser tests: gives a way to open a table with a tracker, which is closed and checked after each. */
export function useTable() {
  let opened: { table: Awaited<ReturnType<typeof openTable>>; tracker: ReturnType<typeof startTracker> };
  afterEach(async () => {
    opened.tracker.stop();
    await opened.table.close();
    expect(opened.table.errors).toEqual([]);
  });
  return async (settings = {}) => {
    const table = await openTable({
      args: ['--seed=1'],
      hasSound: true,
      viewport: { width: 560, height: 420 },
      files: { 'settings.json': { version: 1, ...settings }, 'profile.json': { version: 1 } },
    });
    const { page } = table;
    opened = { table, tracker: startTracker(table.send) };
    const read = await watchGame(page);
    await trayHasGone(page);
    /** Presses these buttons, each given as its name or as `[name, which]`, and waits for the game. */
    async function begin(...steps) {
      for (const [name, nth = 0] of steps.map((step) => [step].flat())) await button(page, name).nth(nth).click();
      await until(read, ({ purpose, paused, state }) => purpose === 'game' && !paused && !state.outcome);
      await button(page, 'Menu').waitFor();
    }
    return { ...table, tracker: opened.tracker, read, begin };
  };
}
