// The mouse, touch screen and tray of the table's pages.
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import type { Vec } from '../../../shared/geometry.ts';
import type { Request } from '../../../shared/protocol/messages.ts';
import { type Change, changesOf, hasEnded, type TableState } from '../../../shared/table.ts';
import type { LiveTable } from './live-table.ts';
import { carry, nextCubes, type VirtualTable } from './virtual-table.ts';

/** A page may hold this many touches, which is more than any touch screen reports. Further ones are ignored. */
const MAX_TOUCHES = 100;

/** The touches and tokens of one page. */
export interface PageInputs {
  handle(request: Extract<Request, { type: 'touch' | 'feet' | 'carry' }>): void;
  /** Removes this page's touches and tokens from the table. */
  close(): void;
}

/** Returns the function that gives each page its inputs as it connects. */
export function createPageInputs(table: LiveTable, onChanges: (changes: Change[]) => void): () => PageInputs {
  /** Each page's tokens: those of its tray, and the feet of those on its touch screen. */
  const pages = new Set<{ tray: VirtualTable; feet: Vec[] }>();
  /** The pages' touches get negative ids, which cannot collide with the tracking's. */
  let lastId = 0;
  let feeding: NodeJS.Timeout | undefined;

  /** Feeds the cubes of the pages' tokens to the tracking, as if a camera saw them, until none is left. */
  function feedCubes(): void {
    const cubes = [...pages].flatMap(({ tray, feet }) => [...nextCubes(tray, table.profile.pitchMm), ...feet]);
    table.receiveCubes(cubes);
    if (cubes.length > 0) return;
    clearInterval(feeding);
    feeding = undefined;
  }

  return () => {
    const tokens = { tray: new Map() as VirtualTable, feet: [] as Vec[] };
    /** This page's touches, keyed by the ids that the page gave them. */
    const touches: TableState = new Map();
    pages.add(tokens);

    function touch({ phase, id: ownId, at }: Extract<Request, { type: 'touch' }>): void {
      const known = touches.get(ownId);
      if (phase === 'down' ? known || touches.size >= MAX_TOUCHES : !known) return;
      const change: Change = { phase, contact: { kind: 'touch', id: known?.id ?? --lastId, at, source: 'page' } };
      if (hasEnded(change)) touches.delete(ownId);
      else touches.set(ownId, change.contact);
      onChanges([change]);
    }

    return {
      handle(request) {
        if (request.type === 'touch') return touch(request);
        if (request.type === 'feet') tokens.feet = request.feet;
        else carry(tokens.tray, request.shape, request.pose);
        feeding ??= setInterval(feedCubes, TICK_MS).unref();
      },
      close() {
        pages.delete(tokens);
        if (touches.size > 0) onChanges(changesOf(touches, 'cancel'));
      },
    };
  };
}
