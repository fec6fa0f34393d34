// The guests' codes on the table's page, and the Guests tab.
import { expect, onTestFinished, test } from 'vitest';
import { MIN_TABLE_MM } from '../../shared/game-kit/entry.ts';
import { MIN_TARGET_MM } from '../../shared/game-kit/sheet.ts';
import { GUEST_ARGS, openGuest } from '../support/guest.ts';
import { findLayoutFaults, pressButton } from '../support/layout.ts';
import { connect } from '../support/subscriber.ts';
import { openTable } from '../support/table.ts';

test("the smallest table shows each free seat's code beside its menus and on its badge, and staff drop a guest", async () => {
  const files = { 'settings.json': { preferences: { reducedMotion: true } } };
  const table = await openTable({ args: GUEST_ARGS, files, table: { kind: 'touch', sizeMm: MIN_TABLE_MM } });
  onTestFinished(table.close);
  const { page } = table;
  await page.evaluate(() => {
    window.nextFrame = (callback) => requestAnimationFrame(callback);
  });
  async function press(...names) {
    for (const name of names) await page.evaluate(pressButton, name);
  }
  const shownSeats = () =>
    page.locator('[data-qr]').evaluateAll((all) => all.map(({ dataset }) => Number(dataset.seat)));
  const faults = (selector) =>
    page.evaluate(findLayoutFaults, { widthMm: MIN_TABLE_MM[0], leastMm: MIN_TARGET_MM, selector });
  await expect.poll(shownSeats).toEqual([0, 1, 2, 3]);
  expect(await faults('aside')).toEqual([]);

  const other = await connect(table);
  other.send({ type: 'visit', change: { taught: ['versus'] } });
  other.send({ type: 'start', mode: 'versus', side: 0 });
  await expect.poll(shownSeats).toEqual([1]);
  const { origin, pathname } = new URL(await page.locator('[data-offer] [data-qr]').getAttribute('data-qr'));
  const guest = openGuest({ origin, code: pathname.slice(1) });
  onTestFinished(guest.close);
  await guest.until(({ view }) => view?.game?.isSeated);
  await expect.poll(shownSeats).toEqual([]);

  // The pause menu has the code of one's own seat.
  await press('Menu');
  await expect.poll(shownSeats).toEqual([0]);
  expect(await faults('aside')).toEqual([]);

  await press('Settings', 'Maintenance', 'Guests');
  await page.getByRole('button', { name: 'Drop', disabled: false }).waitFor();
  expect(await faults('button')).toEqual([]);
  // The question lasts a few seconds, so it is asked again if a slow page has missed it.
  const pressDrop = () =>
    page.evaluate(() => {
      for (const button of document.querySelectorAll('button'))
        if (/^(Drop|Sure\?)$/.test(button.textContent)) button.click();
    });
  await expect.poll(() => pressDrop().then(() => guest.status.why), { interval: 200 }).toBe('dropped');
  await press('Off', 'Back');
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  await expect.poll(shownSeats).toEqual([]);
  expect(table.errors).toEqual([]);
});
