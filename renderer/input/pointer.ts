import type { Change } from '../../shared/table.ts';
import { tellHost } from '../connection/link.ts';
import { pointerMm } from '../stage/fit.ts';

const PHASES = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'cancel' } as const;

/** Makes touches of the mouse and of an ordinary touch screen. Returns its own undo. */
export function bindPointers(surface: HTMLElement): () => void {
  const down = new Set<number>();
  const binding = new AbortController();

  function report(phase: Change['phase'], event: PointerEvent): void {
    // The table's own touches come here as made-up events, and the rules have had them already.
    if (phase === 'down' && event.isTrusted) {
      down.add(event.pointerId);
      surface.setPointerCapture(event.pointerId);
    }
    if (!down.has(event.pointerId)) return;
    if (phase === 'up' || phase === 'cancel') down.delete(event.pointerId);
    tellHost({ type: 'touch', phase, id: event.pointerId, at: pointerMm(event) });
  }

  for (const [type, phase] of Object.entries(PHASES)) {
    surface.addEventListener(type, (event) => report(phase, event as PointerEvent), { signal: binding.signal });
  }
  return () => {
    binding.abort();
    for (const id of down) tellHost({ type: 'touch', phase: 'cancel', id, at: [0, 0] });
  };
}
