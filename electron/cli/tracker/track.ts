import { once } from 'node:events';
import type { Vec } from '../../../shared/geometry.ts';
import { cellCentres } from '../../../shared/shapes.ts';
import { applyChange, type Change, type TableState } from '../../../shared/table.ts';
import { createPipeline } from '../../../shared/tracking/pipeline.ts';
import { describeFlaw } from '../../../shared/tuio/flaws.ts';
import { openRecording, type RecordingOptions } from './recording.ts';

const roundMm = ([x, y]: Vec): Vec => [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
const roundAngle = (angle: number): number => Math.round(angle * 10_000) / 10_000;

function stateLine(t: number, state: TableState, changes: readonly Change[], pitchMm: number): string {
  const lists: Record<'tokens' | 'touches' | 'markers' | 'objects', object[]> = {
    tokens: [],
    touches: [],
    markers: [],
    objects: [],
  };
  for (const contact of state.values()) {
    const { id } = contact;
    const at = roundMm(contact.at);
    if (contact.kind === 'touch') {
      lists.touches.push({ id, at });
      continue;
    }
    const angle = roundAngle(contact.angle);
    if (contact.kind === 'token') {
      const cubes = cellCentres(contact.shape, contact, pitchMm).map(roundMm);
      lists.tokens.push({ id, shape: contact.shape, cubes, at, angle });
    } else if (contact.kind === 'marker') lists.markers.push({ id, symbol: contact.symbol, at, angle });
    else lists.objects.push({ id, at, angle, sizeMm: roundMm(contact.sizeMm) });
  }
  const lifted = changes.filter(({ phase }) => phase === 'up').map(({ contact }) => contact.id);
  return `${JSON.stringify({ t, ...lists, lifted })}\n`;
}

/** Runs the live pipeline on the clock of a capture or a film, and prints the table state whenever it changes. */
export async function track(path: string, options: RecordingOptions): Promise<void> {
  const { profile, play } = await openRecording(path, options, { isPrinting: true });
  const state: TableState = new Map();
  const pipeline = createPipeline(profile, (t, changes) => {
    for (const change of changes) applyChange(state, change);
    process.stdout.write(stateLine(t, state, changes, profile.pitchMm));
  });

  for await (const _ of play(pipeline)) {
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
  for (let due = pipeline.nextDeadline(); due !== null; due = pipeline.nextDeadline()) pipeline.advance(due);

  const { damagedDatagrams, lastFlaw, unknownAddresses } = pipeline.report();
  if (lastFlaw) console.error(`Unreadable packets dropped: ${damagedDatagrams}. ${describeFlaw(lastFlaw, 'en')}`);
  if (unknownAddresses.length > 0) console.error(`Unknown OSC addresses ignored: ${JSON.stringify(unknownAddresses)}`);
}
