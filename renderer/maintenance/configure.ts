import type { Configuration } from '../../shared/protocol/maintenance.ts';
import { tellHost } from '../connection/link.ts';
import { host, hostState } from '../connection/store.ts';

export function configure(change: Partial<Configuration>): void {
  const configuration = { ...host().status.configuration, ...change };
  // Apply the change in the page at once, as waiting for the host's confirmation would make a slider lag.
  hostState.value = { ...host(), status: { ...host().status, configuration } };
  tellHost({ type: 'configure', configuration: change });
}
