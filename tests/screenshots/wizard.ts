import { join } from 'node:path';
import { makeFolder, removeFolder } from '../support/cli.ts';
import { crookedCamera } from '../support/crooked.ts';
import { filmTable } from '../support/filmed-table.ts';
import { startTracker } from '../support/play.ts';
import { openTable } from '../support/table.ts';
import { goThroughWizard } from '../support/wizard.ts';
import { shoot } from './picture.ts';

/** The steps that the manual shows. */
const SHOWN = ['align', 'sweep', 'verdict'];

/** Runs in the page. The fake camera is named after its file. */
const NAME_CAMERA = `Object.defineProperty(MediaDeviceInfo.prototype, 'label', { get: () => 'Infrared camera' })`;

export async function shootCameraStep() {
  const folder = makeFolder();
  const table = filmTable(join(folder, 'table.y4m'), { optics: 'rear', view: 'crooked', lamps: 1 });
  const { page, close } = await openTable({ switches: table.switches });
  try {
    await page.evaluate(NAME_CAMERA);
    for (const name of ['Camera', 'This table’s camera', 'Infrared camera']) {
      await page.getByRole('button', { name }).click();
      await page.waitForTimeout(500);
    }
    await page.getByLabel('Light: good').waitFor();
    table.lay({ at: [800, 480], angle: 0 });
    await page.getByLabel('Fingers: good').waitFor();
    table.lay({ at: [260, 230], angle: 0.4 }, 'T');
    table.lay({ at: [600, 180], angle: 1 }, 'L');
    table.lay({ at: [170, 560], angle: 0.5 }, 'palm');
    table.lay({ at: [480, 560], angle: 0.3 }, 3);
    await page.getByText('The camera sees fingers and wood').waitFor();
    await table.frames(30);
    await shoot(page, 'wizard-camera');
  } finally {
    await close();
    removeFolder(folder);
  }
}

export async function shootWizard() {
  const { page, send, close } = await openTable({ viewport: { width: 800, height: 600 } });
  const tableMm = [1000, 750];
  const fingers = startTracker(send, { tableMm, lens: crookedCamera(1) });
  const onScreen = (name) => SHOWN.includes(name) && shoot(page, `wizard-${name}`);
  try {
    await page.getByRole('button', { name: /Tracker found/ }).click();
    await goThroughWizard(page, { fingers, tableMm, onScreen });
  } finally {
    fingers.stop();
    await close();
  }
}
