import { signal } from '@preact/signals';
import { hasEnded } from '../../shared/table.ts';
import { onChange } from '../link.ts';
import { toPx } from '../stage/fit.ts';

/** Keeps the table's touches clear of the ids that the browser gives its own pointers. */
const FIRST_POINTER_ID = 1_000_000;

/** Set while the table may be mirrored or offset, when a touch would press something else than it means to. */
export const touchesAreAstray = signal(false);

/** Replays the tracker's touches as pointer events, so that one set of controls serves every device. */
export function bindTouchBridge(): () => void {
  const targets = new Map<number, Element>();
  return onChange((change) => {
    const { phase, contact } = change;
    if (contact.kind !== 'touch' || contact.id < 0 || (phase === 'down' && touchesAreAstray.value)) return;
    const [clientX, clientY] = toPx(contact.at);
    const target = phase === 'down' ? document.elementFromPoint(clientX, clientY) : targets.get(contact.id);
    if (!target) return;
    if (hasEnded(change)) targets.delete(contact.id);
    else targets.set(contact.id, target);
    const pointerId = FIRST_POINTER_ID + contact.id;
    target.dispatchEvent(
      new PointerEvent(`pointer${phase}`, { clientX, clientY, pointerId, pointerType: 'touch', bubbles: true }),
    );
  });
}
