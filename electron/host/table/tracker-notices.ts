import type { Notice } from '../../../shared/doctor/notices.ts';
import type { Report } from '../../../shared/tracking/pipeline.ts';

/** How often the host looks at the tracking's report. Looking on a clock costs a datagram nothing. */
export const LOOK_MS = 250;
const REMEMBERED_LOOKS = 5000 / LOOK_MS;
/** Damage keeps coming if it shows in this many of the remembered looks. One burst is no cause for a notice. */
const DAMAGED_LOOKS = 4;

/** A tracker needs this long to start and open its camera. */
const START_LOOKS = 10_000 / LOOK_MS;

/** Follows a counter. True from when it has risen in `looks` of the remembered looks, until it has risen in none. */
function watchRises(looks: number): (count: number) => boolean {
  let previous = 0;
  let rises: boolean[] = [];
  let isRising = false;
  return (count) => {
    rises = [...rises, count > previous].slice(-REMEMBERED_LOOKS);
    previous = count;
    isRising = rises.filter(Boolean).length >= (isRising ? 1 : looks);
    return isRising;
  };
}

/** Returns a function that makes notices of the tracking's report. It is to be called every `LOOK_MS`. */
export function watchReports(expectsTracker: boolean): (report: Report) => Notice[] {
  let looks = 0;
  const [isUnknown, isDamaged] = [watchRises(1), watchRises(DAMAGED_LOOKS)];
  return (report) => {
    const addresses = isUnknown(report.unknownDatagrams) ? report.unknownAddresses : [];
    const notices = addresses.map((address): Notice => ({ kind: 'unknown-profile', address }));
    if (isDamaged(report.damagedDatagrams) && report.lastFlaw) notices.push({ kind: 'damaged', flaw: report.lastFlaw });
    if (report.trackerGone) notices.push({ kind: 'tracker-gone' });
    if (expectsTracker && ++looks > START_LOOKS && !report.trackerHeard) notices.push({ kind: 'tracker-missing' });
    if (report.overloaded) notices.push({ kind: 'overloaded' });
    if (report.noisy) notices.push({ kind: 'noisy' });
    return notices;
  };
}
