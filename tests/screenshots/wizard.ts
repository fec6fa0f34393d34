import { fileURLToPath } from 'node:url';
import { crookedCamera } from '../support/crooked.ts';
import { startTracker } from '../support/play.ts';
import { openTable } from '../support/table.ts';
import { goThroughWizard } from '../support/wizard.ts';

export async function shootWizard() {
  const { page, send, close } = await openTable({ viewport: { width: 800, height: 600 } });
  const tableMm = [1000, 750];
  const fingers = startTracker(send, { tableMm, lens: crookedCamera(1) });
  const onScreen = (name) =>
    page.screenshot({ path: fileURLToPath(new URL(`../../docs/images/wizard-${name}.png`, import.meta.url)) });
  try {
    await page.getByRole('button', { name: /Tracker found/ }).click();
    await goThroughWizard(page, { fingers, tableMm, onScreen });
  } finally {
    fingers.stop();
    await close();
  }
}
