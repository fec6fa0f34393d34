import { SLOW_BELOW_HZ } from '../camera/exposure.ts';
import type { Finding, SenderFigures } from './findings.ts';
import type { StreamSummary } from './symptoms.ts';
import { share, sumTallies } from './tally.ts';

/** A tracker is blinded if, in at least `frames`, under `occupiedShare` hold a point and under `stayed` points stay. */
const BLIND = { frames: 30, occupiedShare: 0.1, stayed: 10, pauses: 2 };
/** Matches the source name that reacTIVision 1.6 sends by default. */
const REACTIVISION = /^rtv@/;
/** Timing is judged on at least this many frames that were due, if they are also this share of all. */
const DUE = { frames: 20, share: 0.5 };
/** Fewer lost frames than this may be chance, and are not reported. */
const LEAST_DROPPED = 3;
const MANY_DROPOUTS_PERCENT = 5;

/** The streams of one tracker, the busiest first. */
type Sender = readonly [StreamSummary, ...StreamSummary[]];

export function bySender(summaries: readonly StreamSummary[]): Sender[] {
  const senders: [StreamSummary, ...StreamSummary[]][] = [];
  const weight = ({ tally }: StreamSummary) => tally.frames + tally.occupied;
  for (const one of summaries.toSorted((a, b) => weight(b) - weight(a))) {
    const { sender, dialect } = one.history.last;
    // reacTIVision sends its first frame before it has set its name, so that frame matches any name.
    const isGreeting = one.history.greeted && one.tally.frames === 1;
    const own = senders.find(([{ history }]) => {
      const { port, source } = history.last.sender;
      return port === sender.port && history.last.dialect === dialect && (isGreeting || source === sender.source);
    });
    if (own) own.push(one);
    else senders.push([one]);
  }
  return senders.sort(([a], [b]) => a.history.last.sender.port - b.history.last.sender.port);
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

export function figuresOf(streams: Sender): SenderFigures {
  const [{ history, tally }] = streams;
  const occupied = streams.filter((one) => one.tally.occupied > 0);
  const shown = occupied.length > 0 ? occupied : streams.filter((one) => one.tally.frames > 1);
  const variance = share(tally.intervalsMs2, tally.intervals) - share(tally.intervalsMs, tally.intervals) ** 2;
  return {
    ...history.last.sender,
    dialect: history.last.dialect,
    kinds: [...new Set(shown.map((one) => one.history.last.kind))].sort(),
    rateHz: tenths(1000 * share(tally.steps, tally.stepsMs)),
    jitterMs: tenths(Math.sqrt(Math.max(0, variance))),
    dropoutPercent: tenths(100 * share(tally.dropped, tally.steps)),
  };
}

export function timingFindings(streams: Sender): Finding[] {
  const [{ tally }] = streams;
  const { rateHz, dropoutPercent } = figuresOf(streams);
  // Events that come as they happen have no rate to judge.
  if (tally.due < DUE.frames) return [];
  const findings: Finding[] = [];
  if (rateHz < SLOW_BELOW_HZ && share(tally.due, tally.steps) >= DUE.share) {
    findings.push({ kind: 'slow', severity: 'hint', rateHz: Math.round(rateHz) });
  }
  if (dropoutPercent >= MANY_DROPOUTS_PERCENT && tally.dropped >= LEAST_DROPPED) {
    findings.push({ kind: 'dropouts', severity: 'hint', percent: Math.round(dropoutPercent) });
  }
  return findings;
}

/**
 * A tracker that sends only while it sees something, and yet names nothing, loses each blob before its second frame.
 * It is known by its name or its pauses, as other senders report an empty table in just the same way.
 */
export function isBlinded(streams: Sender): boolean {
  const [{ history, tally }] = streams;
  const { occupied, pauses, stayed } = sumTallies(streams.map((one) => one.tally));
  const { dialect, sender } = history.last;
  if (dialect !== 'TUIO 1.1' || tally.steps < BLIND.frames) return false;
  if (share(occupied, tally.frames) >= BLIND.occupiedShare || stayed >= BLIND.stayed) return false;
  const sendsMarkers = streams.some((one) => one.history.last.kind === 'marker' && one.tally.steps > 0);
  return !sendsMarkers && (pauses >= BLIND.pauses || REACTIVISION.test(sender.source ?? ''));
}
