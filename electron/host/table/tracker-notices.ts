import type { Notice } from '../../../shared/doctor/notices.ts';
import type { Report } from '../../../shared/tracking/pipeline.ts';

/** The host polls the tracking's report this often. Polling adds no work to the handling of each datagram. */
export const POLL_MS = 250;
const REMEMBERED_POLLS = 5000 / POLL_MS;
/** Damaged data gets a notice once it shows in this many of the remembered polls, so that one burst gets none. */
const DAMAGED_POLLS = 4;

/** A tracker needs this long to start and open its camera. */
const START_POLLS = 10_000 / POLL_MS;

/** Watches a counter. Gives true once it has risen in `polls` of the remembered polls, until it has risen in none. */
function watchRises(polls: number): (count: number) => boolean {
  let previous = 0;
  let rises: boolean[] = [];
  let isRising = false;
  return (count) => {
    rises = [...rises, count > previous].slice(-REMEMBERED_POLLS);
    previous = count;
    isRising = rises.filter(Boolean).length >= (isRising ? 1 : polls);
    return isRising;
  };
}

/** Returns a function that makes notices of the tracking's report. It is to be called every `POLL_MS`. */
export function watchReports(expectsTracker: boolean): (report: Report) => Notice[] {
  let polls = 0;
  const [isUnknown, isDamaged] = [watchRises(1), watchRises(DAMAGED_POLLS)];
  return (report) => {
    const addresses = isUnknown(report.unknownDatagrams) ? report.unknownAddresses : [];
    const notices = addresses.map((address): Notice => ({ kind: 'unknown-profile', address }));
    if (isDamaged(report.damagedDatagrams) && report.lastFlaw) notices.push({ kind: 'damaged', flaw: report.lastFlaw });
    if (report.trackerGone) notices.push({ kind: 'tracker-gone' });
    if (expectsTracker && ++polls > START_POLLS && !report.trackerHeard) notices.push({ kind: 'tracker-missing' });
    if (report.overloaded) notices.push({ kind: 'overloaded' });
    if (report.noisy) notices.push({ kind: 'noisy' });
    return notices;
  };
}
