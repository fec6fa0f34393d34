// Follows each pose from its sender into the rules, by the study log, and into the other headsets' views.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { studyIds, studyPath } from '../../../electron/host/storage/study-log.ts';
import { createInterpolator } from '../../../shared/games/arena/interpolation.ts';
import { startAsGuest, startGuestHost } from '../../support/guest.ts';
import { type Figure, percentile } from '../support/figures.ts';
import { joinAsBareHeadset, POSE_MS, sendPoses } from './players.ts';

const [WARM_UP_MS, MEASURED_MS, FLUSH_MS] = [3000, 15_000, 2000];

/** Times each pose until a view has it or a newer one of the same player, so that a skipped pose counts as late. */
function watchDelays(guest, sent, delaysMs) {
  const next = sent.map(() => 0);
  guest.listeners.add(() => {
    const nowMs = performance.now();
    for (const [seat, { sentMs }] of guest.view.game.state.avatars.entries())
      for (; seat !== guest.seat && sent[seat][next[seat]]?.sentMs <= sentMs; next[seat]++)
        delaysMs.push(nowMs - sent[seat][next[seat]].leftMs);
  });
}

/** Samples how old the pose of seat 1 is that a guest would draw, after the smoothing. */
function watchSmoothing(guest, agesMs) {
  const interpolator = createInterpolator();
  guest.listeners.add(() => interpolator.receive(guest.view.game.state, performance.now()));
  const timer = setInterval(() => {
    const sentMs = interpolator.sample(performance.now())?.world.avatars[1].sentMs;
    if (sentMs) agesMs.push(performance.now() - sentMs);
  }, POSE_MS);
  return () => clearInterval(timer);
}

export async function measurePoses(): Promise<Figure[]> {
  const host = await startGuestHost({ args: ['--study'] });
  const guests = await Promise.all([0, 1, 2, 3].map((seat) => joinAsBareHeadset(host, seat)));
  try {
    await startAsGuest(guests[0], 'arena');
    await Promise.all(guests.map((guest) => guest.until(({ view }) => view.game)));
    const [sent, delaysMs, agesMs] = [guests.map(() => []), [], []];
    let isMeasuring = false;
    const stop = sendPoses(
      guests,
      (seat, sentMs) => isMeasuring && sent[seat].push({ sentMs, leftMs: performance.now() }),
    );
    await sleep(WARM_UP_MS);
    for (const guest of guests) watchDelays(guest, sent, delaysMs);
    const stopSampling = watchSmoothing(guests[0], agesMs);
    isMeasuring = true;
    await sleep(MEASURED_MS);
    stop();
    stopSampling();
    await sleep(FLUSH_MS);

    const [id] = await studyIds(host.dataDir, 'replays');
    const log = readFileSync(studyPath(host.dataDir, 'replays', id), 'utf8');
    const applied = new Set([...log.matchAll(/"sentMs":(\d+)/g)].map(([, sentMs]) => Number(sentMs)));
    const arrived = sent.map((poses) => poses.filter(({ sentMs }) => applied.has(sentMs)));
    const rates = arrived.map((poses) => (1000 * (poses.length - 1)) / (poses.at(-1).sentMs - poses[0].sentMs));
    return [
      { name: 'Poses sent', value: sent.flat().length },
      { name: 'Poses that did not reach the rules', value: sent.flat().length - arrived.flat().length, atMost: 0 },
      { name: 'Rate at the rules, slowest headset', value: Math.round(Math.min(...rates)), unit: 'Hz', atLeast: 90 },
      { name: "A pose in another's view, median", value: percentile(delaysMs, 50), unit: 'ms', atMost: 10 },
      { name: "A pose in another's view, p95", value: percentile(delaysMs, 95), unit: 'ms' },
      { name: 'Age of the smoothed pose that is drawn, median', value: percentile(agesMs, 50), unit: 'ms' },
    ];
  } finally {
    for (const guest of guests) guest.close();
    await host.close();
  }
}
