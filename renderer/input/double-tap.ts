// Visitors tap twice. If the first tap has changed the screen, the second would press whatever has appeared there.

/** From the first tap's lift to the second's landing. Nobody reads a new screen and aims at it this quickly. */
const DOUBLE_TAP_MS = 450;
/** How far apart the two may land, as a share of the window's longer side. */
const REACH = 0.02;

interface Tap {
  x: number;
  y: number;
  liftedMs: number;
  control: Element | undefined;
  text: string | null | undefined;
}

const controlAt = (x: number, y: number): Element | undefined =>
  document.elementFromPoint(x, y)?.closest('button, [role="slider"]') ?? undefined;

/** Keeps the second half of a double tap from every control but the one that the first half pressed. */
export function bindDoubleTapGuard(): void {
  let taps: Tap[] = [];
  const swallowed = new Map<number, Tap>();

  function isRepeatedBy(tap: Tap, { clientX, clientY, timeStamp }: PointerEvent): boolean {
    const reachPx = REACH * Math.max(innerWidth, innerHeight);
    if (timeStamp - tap.liftedMs > DOUBLE_TAP_MS || Math.hypot(clientX - tap.x, clientY - tap.y) > reachPx)
      return false;
    const control = controlAt(tap.x, tap.y);
    return control !== tap.control || (control instanceof HTMLButtonElement && control.textContent !== tap.text);
  }

  function land(event: PointerEvent): void {
    // Somebody with a mouse sees what is under it, and may well mean to click through several screens.
    if (event.pointerType === 'mouse') return;
    const first = taps.find((tap) => isRepeatedBy(tap, event));
    if (!first || !controlAt(event.clientX, event.clientY)) return;
    swallowed.set(event.pointerId, first);
    event.stopPropagation();
  }

  function lift({ clientX: x, clientY: y, pointerId, timeStamp: liftedMs, type }: PointerEvent): void {
    const first = swallowed.get(pointerId);
    swallowed.delete(pointerId);
    if (type === 'pointercancel') return;
    const control = controlAt(x, y);
    // A third tap is measured from the second, but still against the screen that the first one saw.
    const tap = first ? { ...first, liftedMs } : { x, y, liftedMs, control, text: control?.textContent };
    taps = [...taps.filter((old) => liftedMs - old.liftedMs < DOUBLE_TAP_MS), tap];
  }

  window.addEventListener('pointerdown', land, { capture: true });
  window.addEventListener('pointerup', lift, { capture: true });
  window.addEventListener('pointercancel', lift, { capture: true });
}
