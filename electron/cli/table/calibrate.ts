import type { Start, StartOptions } from '../common/options.ts';
import { withTable } from '../common/remote.ts';

/** Opens the wizard on the table that is running, or else starts one in it. */
export async function calibrate(options: StartOptions, start: Start): Promise<void> {
  let isRunning = false;
  try {
    await withTable(options.dataDir, async ({ sendLast }) => {
      isRunning = true;
      await sendLast({ type: 'open-wizard' });
    });
    console.error('The wizard is open on the running table.');
  } catch (error) {
    if (isRunning) throw error;
    await start({ ...options, calibrate: true });
  }
}
