// How a host in a child process, Node's or Electron's, keeps its supervisor informed.
import { once } from 'node:events';
import type { Host } from '../host/host.ts';

export type Report =
  | { type: 'waiting' | 'beat' }
  | ({ type: 'ready' } & Pick<Host, 'address' | 'settings' | 'invitations'>)
  | { type: 'event'; event: HostEvent };

type HostEvent =
  | ['quit']
  | ['stalled']
  | ['pages', count: number]
  | ['trackerSilent', isSilent: boolean]
  | ['checkpoint', json: string]
  | ['invitations', Host['invitations']];

/** A report that comes after the supervisor has gone is dropped. */
export const report = (message: Report): unknown => process.send?.(message, () => {});

/** Reports that the host is ready, and from then on each of its events. */
export function reportHost({ address, settings, invitations, events }: Host): void {
  const relay = (...event: HostEvent): unknown => report({ type: 'event', event });
  events.on('quit', () => relay('quit'));
  events.on('stalled', () => relay('stalled'));
  events.on('pages', (count) => relay('pages', count));
  events.on('trackerSilent', (isSilent) => relay('trackerSilent', isSilent));
  events.on('checkpoint', (json) => relay('checkpoint', json));
  events.on('invitations', (open) => relay('invitations', open));
  report({ type: 'ready', address, settings, invitations });
}

/** Emits a reported event on the supervisor's side. */
export const emitReported = (events: NodeJS.EventEmitter, [name, ...values]: HostEvent): unknown =>
  events.emit(name, ...values);

/** Resolves when the supervisor has died, or has closed the channel to ask for the end. */
export async function disconnected(): Promise<void> {
  if (process.connected) await once(process, 'disconnect');
}
