import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cellCentres } from '../../shared/shapes.ts';
import { startHost } from '../support/cli.ts';
import { button, placeOf, until, watchGame } from '../support/play.ts';
import { connect } from '../support/subscriber.ts';
import { openTable } from '../support/table.ts';

const VIEWPORT = { width: 800, height: 450 };
const WIDTH_MM = 1218;

test('a new table asks for its kind, and as a touch screen it fills the window and tracks tokens', async () => {
  const { page, dataDir, errors, close } = await openTable({ viewport: VIEWPORT });
  try {
    const read = await watchGame(page);
    const question = page.getByRole('group', { name: 'What is this table?' });
    const handles = button(page, 'Turn the menu this way');
    await question.waitFor();
    expect([await page.getByRole('complementary').count(), await handles.count()]).toEqual([1, 0]);

    await button(question, 'Touch screen').click();
    await page.getByText('55 inches from corner to corner: 1218 × 685 mm').waitFor();
    await button(page, 'Done').click();
    await expect.poll(async () => Math.round((await page.locator('canvas').boundingBox()).width)).toBe(VIEWPORT.width);
    expect([await page.getByRole('complementary').count(), await question.count(), await handles.count()]).toEqual([
      0, 0, 3,
    ]);
    await expect
      .poll(() => JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8')).table)
      .toMatchObject({ kind: 'touch', diagonalInches: 55 });

    const devTools = await page.context().newCDPSession(page);
    const pxPerMm = VIEWPORT.width / WIDTH_MM;
    const touch = (type, places) =>
      devTools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: places.map(([x, y], id) => ({ x: x * pxPerMm, y: y * pxPerMm, id })),
      });

    // The token's first foot lands on a button, which it must not press.
    const [x, y] = await placeOf(page, button(page, 'Settings'), 0.5, WIDTH_MM);
    const feet = cellCentres('L', { at: [0, 0], angle: 0.3 }, 50);
    const feetAt = (offsetMm) => feet.map((foot) => [x + foot[0] - feet[0][0] + offsetMm, y + foot[1] - feet[0][1]]);
    await touch('touchStart', feetAt(0));
    const { contacts } = await until(read, (seen) => seen.contacts.length > 0 && seen);
    expect(contacts).toMatchObject([{ kind: 'token', shape: 'L' }]);
    for (const offsetMm of [10, 20, 30]) await touch('touchMove', feetAt(offsetMm));
    await until(read, ({ contacts: [token] }) => Math.abs(token.at[0] - contacts[0].at[0] - 30) < 3);
    await touch('touchEnd', []);
    await until(read, (seen) => seen.contacts.length === 0);

    await button(page, 'Settings').tap();
    await page.getByRole('heading', { name: 'Settings' }).waitFor();
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});

test('a calibrated table is a camera table before any packet, and gets its profile back from a touch screen', async () => {
  const host = await startHost({ files: { 'profile.json': { version: 1, tableMm: [800, 600] } } });
  try {
    const page = await connect(host);
    const seen = () => [page.status.table.kind, page.last.profile?.state.table.sizeMm];
    expect(page.status).toMatchObject({ table: { kind: 'camera' }, trackerHeard: false });

    page.send({ type: 'configure', configuration: { table: { kind: 'touch', diagonalInches: 55 } } });
    await expect.poll(seen).toEqual(['touch', [1218, 685]]);
    page.send({ type: 'calibrate', on: true });
    await expect.poll(seen).toEqual(['touch', [800, 600]]);
    page.send({ type: 'calibrate', on: false });
    await expect.poll(seen).toEqual(['touch', [1218, 685]]);

    for (const request of [{ type: 'calibrate', on: true }, { type: 'save-profile' }, { type: 'calibrate', on: false }])
      page.send(request);
    await expect.poll(seen).toEqual(['camera', [800, 600]]);
  } finally {
    await host.close();
  }
});
