// Takes the pictures in docs/images from the real page, with bots playing: `npm run screenshots -- [NAME...]`.
import { fileURLToPath } from 'node:url';
import { hasten, pastDoubleTap, skipLesson } from '../support/play.ts';
import { hookSnapshots } from '../support/snapshot-hook.ts';
import { openTable } from '../support/table.ts';
import { SCENES } from './scenes.ts';
import { shootWizard } from './wizard.ts';

const named = process.argv.slice(2);

/** Runs in the page. Software WebGL is slow, so frames are made to look quick, and the quality stays at its best. */
const KEEP_QUALITY = `{
  const request = window.requestAnimationFrame;
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => request(() => callback((nowMs += 22)));
}`;

/** Runs in the page: stops the picture at the first moment for which `isReady` holds. */
function freezeWhen(message, isReady) {
  const { snapshot, events } = message;
  if (window.frozen) Object.assign(message, { snapshot: window.frozen, events: [] });
  else if (snapshot?.purpose === 'game' && isReady({ ...snapshot.state, events })) window.frozen = snapshot;
}

if (named.length === 0 || named.includes('wizard')) await shootWizard();

for (const [name, { press = [], keys = '', isReady, tray = false, afterMs = 300 }] of Object.entries(SCENES)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const { page, close } = await openTable({ viewport: { width: 1320, height: 750 } });
  try {
    await page.addInitScript(KEEP_QUALITY);
    await page.reload();
    for (const step of press) {
      const [label, nth = 0] = [step].flat();
      await page.getByRole('button', { name: label, exact: true }).nth(nth).click();
      await pastDoubleTap();
    }
    if (press.length > 0) await skipLesson(page);
    for (const key of keys) {
      await page.keyboard.press(key === ' ' ? 'Space' : `Key${key.toUpperCase()}`);
      if (key === ' ') await page.waitForTimeout(400);
    }
    if (isReady) {
      await hookSnapshots(page, freezeWhen, isReady);
      await hasten(page, 6);
      await page.waitForFunction(() => window.frozen);
    }
    await page.waitForTimeout(afterMs);
    const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
    await page.screenshot({ path, clip: { x: 0, y: 0, width: tray ? 1320 : 1000, height: 750 } });
    console.log(path);
  } finally {
    await close();
  }
}
