import { expect, onTestFinished, test } from 'vitest';
import { chooseGame, openPhones, PHONES, placeIn, thumbsOn } from '../support/phone.ts';
import { connect } from '../support/subscriber.ts';

test('over plain HTTP, a phone plays chess on its picture, and Tetracubes to the end with two thumbs', async () => {
  const phones = await openPhones({ args: ['--seed=1'] });
  onTestFinished(phones.close);
  const staff = await connect(phones.host, { role: 'staff' });
  const { page, errors, wifi } = await phones.join(0, { viewport: PHONES.small, wifi: {} });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const thumbs = await thumbsOn(page);

  await chooseGame(page, 'Optical Chess', 'Chess');
  await page.locator('[data-picture]').tap();
  await button('Confirm').tap();
  await expect.poll(() => staff.snapshot.state.figures.moves).toBeGreaterThan(0);
  expect(staff.snapshot.state.position.cells[40]).toBeTruthy();
  for (const name of ['Menu', 'Other game', 'Yes']) await button(name).tap();

  await chooseGame(page, 'Tetracubes', 'Marathon');
  await button('Hide the picture').tap();
  wifi.cut();
  await page.locator('[data-notice=reconnecting]').waitFor();
  wifi.mend();
  await page.locator('[data-notice=reconnecting]').waitFor({ state: 'detached' });

  // Only an arrow that repeats reaches the wall, and it stays held while the other thumb drops piece after piece.
  await thumbs.down(0, await placeIn(button('Left')));
  await expect.poll(() => staff.events.some(({ reason }) => reason === 'wall')).toBe(true);
  const drop = await placeIn(button('Drop'));
  while (!staff.snapshot.state.outcome) {
    await thumbs.down(1, drop);
    await thumbs.up(1);
  }
  expect(await button('Left').getAttribute('data-down')).toBe('true');
  await thumbs.up(0);
  await page.getByText('The stack grew over the brim.').waitFor();
  await button('Play again').tap();
  await expect.poll(() => staff.snapshot.state.outcome).toBeNull();

  for (const name of ['Menu', 'Give up my seat', 'Yes']) await button(name).tap();
  await page.getByText('Your seat is free again.').waitFor();
  expect([new URL(page.url()).protocol, errors]).toEqual(['http:', []]);
});
