import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { printFigures } from './support/figures.ts';
import { growthOf, numbersIn, WARM_UP_SHARE } from './support/soak.ts';
import { describeGrowth } from './support/soak-heaps.ts';
import { openKiosk } from './support/soak-kiosk.ts';
import { CARDS, openVisits } from './support/soak-visits.ts';

const { minutes: MINUTES, seed: SEED } = numbersIn({ minutes: 60, seed: 1 });
/** Idle connections close after five seconds. */
const QUIET_MS = 6000;
/** Outside the study log, only the log grows, and its two files hold 2 MiB. */
const MAX_OTHER_DATA_KB = 2200;

const folder = mkdtempSync(join(tmpdir(), 'tumtris-soak-'));
console.error(`The samples, the heap snapshots and the log go to ${folder}`);
const kiosk = await openKiosk(folder, SEED);
const { gauges, tally } = kiosk;
const startMs = performance.now();
const minutes = () => (performance.now() - startMs) / 60_000;
const visits = await openVisits(kiosk, SEED);

async function takeSample() {
  await visits.settle();
  await sleep(QUIET_MS);
  const sample = { minutes: minutes(), gauges: await gauges.read(), ...gauges.weighData() };
  const line = JSON.stringify({
    ...sample,
    games: visits.games.size,
    ...tally.counts,
    errors: kiosk.allErrors(),
  });
  appendFileSync(join(folder, 'samples.jsonl'), `${line}\n`);
  console.error(line);
  return sample;
}

async function playUntil(endMinutes) {
  for (;;) {
    await visits.next(() => minutes() >= endMinutes);
    const sample = await takeSample();
    if (minutes() >= endMinutes) return sample;
  }
}

try {
  const warm = await playUntil(WARM_UP_SHARE * MINUTES);
  const warmHeaps = await gauges.snapshot(folder, 'warm');
  const last = await playUntil(MINUTES);
  const lastHeaps = await gauges.snapshot(folder, 'last');
  const games = [...visits.games.values()];
  printFigures('A kiosk with its camera, guests, a study and clumsy visitors', [
    { name: 'time', value: last.minutes, unit: 'min' },
    { name: 'games', value: games.length },
    { name: 'games played to their end', value: games.filter(({ hasEnded }) => hasEnded).length },
    { name: 'modes', value: new Set(games.map(({ mode }) => mode)).size, atLeast: CARDS.length },
    ...Object.entries(tally.counts).map(([name, value]) => ({ name, value, atLeast: 1 })),
    { name: 'errors', value: kiosk.allErrors().length, atMost: 0 },
    ...growthOf(warm.gauges, last.gauges),
    { name: 'study log, which keeps each game', value: last.studyKb / games.length, unit: 'kB a game' },
    { name: 'rest of the data folder', value: last.otherDataKb, unit: 'kB', atMost: MAX_OTHER_DATA_KB },
  ]);
  for (const [name, file] of Object.entries(warmHeaps))
    console.log(`What grew in the ${name}: ${describeGrowth(file, lastHeaps[name])}`);
} catch (error) {
  await kiosk.page.screenshot({ path: join(folder, 'last-screen.png') }).catch(console.error);
  console.error(error);
  process.exitCode = 1;
} finally {
  for (const error of new Set(kiosk.allErrors())) console.error(error);
  writeFileSync(join(folder, 'tumtris.log'), kiosk.readLog());
  visits.close();
  await kiosk.close();
  // Guests who were in the middle of a visit would try to come back for ever.
  process.exit();
}
