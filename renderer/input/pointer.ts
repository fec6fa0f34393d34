import type { Change } from '../../shared/table.ts';
import { tell } from '../connection/link.ts';
import { pointerMm } from '../stage/fit.ts';

const PHASES = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'cancel' } as const;

/** Makes touches of the mouse and of an ordinary touch screen. Returns its own undo. */
export function bindPointers(surface: HTMLElement): () => void {
  const ids = new Map<number, number>();
  const binding = new AbortController();
  let lastId = 0;

  function report(phase: Change['phase'], event: PointerEvent): void {
    // The table's own touches come here as made-up events, and the rules have had them already.
    if (phase === 'down' && event.isTrusted) {
      ids.set(event.pointerId, --lastId);
      surface.setPointerCapture(event.pointerId);
    }
    const id = ids.get(event.pointerId);
    if (id === undefined) return;
    if (phase === 'up' || phase === 'cancel') ids.delete(event.pointerId);
    tell({ type: 'input', input: { phase, contact: { kind: 'touch', id, at: pointerMm(event) } } });
  }

  for (const [type, phase] of Object.entries(PHASES)) {
    surface.addEventListener(type, (event) => report(phase, event as PointerEvent), { signal: binding.signal });
  }
  return () => binding.abort();
}
