import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder, removeFolder } from '../support/cli.ts';
import { filmTable } from '../support/filmed-table.ts';
import { openTable, subscribeBeside } from '../support/table.ts';
import { percentile, printFigures } from './support/figures.ts';

const HZ = 60;
const WARM_UP_STEPS = 30;
const STEPS = 100;
/** The token jumps to and fro between two places, and has arrived when it is reported nearer to the new one. */
const STEP_MM = 10;

const folder = makeFolder();
const label = join(folder, 'table.y4m');
const camera = filmTable(label, { hz: HZ });
const files = { 'profile.json': { version: 1, camera: { label } } };
const { page, close } = await openTable({ files, switches: camera.switches, viewport: { width: 480, height: 360 } });

try {
  const staff = await subscribeBeside(page);
  const poseAt = (step) => ({ at: [300 + STEP_MM * (step % 2), 300], angle: 0 });
  async function arrival({ at }) {
    const isThere = (contact) => contact.kind === 'token' && Math.abs(contact.at[0] - at[0]) < STEP_MM / 2;
    const signal = AbortSignal.timeout(30_000);
    while (![...staff.state.values()].some(isThere)) await once(staff.socket, 'snapshot', { signal });
  }

  const token = camera.lay(poseAt(0), 'T');
  await arrival(poseAt(0));
  const latenciesMs = [];
  for (let step = 1; step <= WARM_UP_STEPS + STEPS; step++) {
    const sliding = token.slide(poseAt(step));
    const writtenMs = performance.now();
    await arrival(poseAt(step));
    if (step > WARM_UP_STEPS) latenciesMs.push(performance.now() - writtenMs);
    // The pauses differ, so that the steps meet every moment of a camera's frame.
    await Promise.all([sliding, sleep(50 + (step % 17))]);
  }
  printFigures(`A token moves under the browser's fake camera at ${HZ} Hz, to state in a subscriber: ${STEPS} steps`, [
    { name: 'median, with half a frame of waiting', value: percentile(latenciesMs, 50), unit: 'ms' },
    { name: 'p95', value: percentile(latenciesMs, 95), unit: 'ms' },
  ]);
} finally {
  await close();
  removeFolder(folder);
}
