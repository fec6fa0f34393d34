// The mouse, touch screen and tray of the table's pages.
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import type { Request } from '../../../shared/protocol/messages.ts';
import { type Change, changesOf, hasEnded, type TableState } from '../../../shared/table.ts';
import type { LiveTable } from './live-table.ts';
import { carry, nextCubes, type VirtualTable } from './virtual-table.ts';

/** More than any touch screen reports. Further ones are ignored. */
const MAX_TOUCHES = 100;

/** One page's share. */
export interface PageInputs {
  hear(request: Extract<Request, { type: 'touch' | 'carry' }>): void;
  /** Takes all that the page has on the table off it. */
  close(): void;
}

/** Returns the function that gives each page its inputs as it connects. */
export function createPageInputs(table: LiveTable, onChanges: (changes: Change[]) => void): () => PageInputs {
  const trays = new Set<VirtualTable>();
  /** These count down, where they meet none of the tracking's. */
  let lastId = 0;
  let filming: NodeJS.Timeout | undefined;

  /** The trays' tokens go through the tracking as a camera's cubes do. */
  function film(): void {
    const cubes = [...trays].flatMap((tray) => nextCubes(tray, table.profile.pitchMm));
    table.receiveCubes(cubes);
    if (cubes.length > 0) return;
    clearInterval(filming);
    filming = undefined;
  }

  return () => {
    const tray: VirtualTable = new Map();
    /** By the page's own ids. */
    const touches: TableState = new Map();
    trays.add(tray);

    function touch({ phase, id: ownId, at }: Extract<Request, { type: 'touch' }>): void {
      const known = touches.get(ownId);
      if (phase === 'down' ? known || touches.size >= MAX_TOUCHES : !known) return;
      const change: Change = { phase, contact: { kind: 'touch', id: known?.id ?? --lastId, at, source: 'page' } };
      if (hasEnded(change)) touches.delete(ownId);
      else touches.set(ownId, change.contact);
      onChanges([change]);
    }

    return {
      hear(request) {
        if (request.type === 'touch') touch(request);
        else {
          carry(tray, request.shape, request.pose);
          filming ??= setInterval(film, TICK_MS).unref();
        }
      },
      close() {
        trays.delete(tray);
        if (touches.size > 0) onChanges(changesOf(touches, 'cancel'));
      },
    };
  };
}
