// The built program as a kiosk with everything switched on, and small enough to run beside other work.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPin } from '../../../electron/host/storage/pin.ts';
import { slowFrames } from '../../support/few-frames.ts';
import { filmTable } from '../../support/filmed-table.ts';
import { GUEST_ARGS, TABLE_TEST_FLAGS } from '../../support/guest.ts';
import { protocolFiles } from '../../support/playtest.ts';
import { openProbes } from '../../support/probes.ts';
import { openTable } from '../../support/table.ts';
import { openGauges, watchGraphics } from './soak-gauges.ts';
import { PIN } from './soak-visits.ts';

const VIEWPORT = { width: 320, height: 240 };
const FRAME_MS = 250;
const FILM = { sizePx: [320, 240], hz: 20 };
const BLOCK_S = 4;
/** All that a sound host prints on standard error. */
const GREETING = /^(Listening|$)/;

/** A run in which one of these never happened has not tried the whole product. */
const COUNTED = [
  'visits',
  'study groups',
  'clumsy gestures',
  'tokens seen by the camera',
  'guests without a page',
  'phone pages',
];

function createTally() {
  const counts = Object.fromEntries(COUNTED.map((name) => [name, 0]));
  return { counts, count: (name) => counts[name]++ };
}

/** `folder` takes the camera's film. */
export async function openKiosk(folder, seed) {
  const label = join(folder, 'table.y4m');
  const camera = filmTable(label, FILM);
  const probes = await openProbes();
  await openPin(folder).set(PIN);
  const table = await openTable({
    args: ['--kiosk', '--study', `--seed=${seed}`, ...GUEST_ARGS],
    viewport: VIEWPORT,
    env: probes.env,
    switches: [...camera.switches, ...TABLE_TEST_FLAGS],
    files: {
      ...protocolFiles(BLOCK_S),
      'pin.json': readFileSync(join(folder, 'pin.json')),
      'profile.json': { version: 1, camera: { label } },
    },
  });
  const { page, errors, run, dataDir } = table;
  await slowFrames(page, FRAME_MS);
  await watchGraphics(page);
  await page.reload();
  page.on('load', () => errors.push('The table’s page has loaded again'));
  return {
    ...table,
    camera,
    tally: createTally(),
    gauges: await openGauges(table, probes),
    allErrors: () => [...errors, ...run.output.stderr.split('\n').filter((line) => !GREETING.test(line))],
    readLog: () => readFileSync(join(dataDir, 'logs/tumtris.log'), 'utf8'),
  };
}
