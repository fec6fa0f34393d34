// Visitors tap twice. If the first tap has changed the screen, the second would press whatever has appeared there.
import { DOUBLE_TAP } from '../../shared/game-kit/gestures.ts';
import { distance, type Vec } from '../../shared/geometry.ts';
import { hostState } from '../connection/store.ts';
import { pointerMm } from '../stage/fit.ts';

const CONTROLS = 'button, [role="slider"]';

/** What a finger or the mouse found as it landed. */
interface Sight {
  at: Vec;
  /** The control under it, or else whatever lay there. */
  target: Element;
  /** Every control that the page had, with its wording. */
  wordings: Map<Element, string>;
}

interface Press extends Sight {
  landedMs: number;
  /** It may be the second half of a double tap. */
  isEcho: boolean;
}

/** A slider's text is its value, which changes while it stays the same control. */
const wordingOf = (control: Element): string => (control instanceof HTMLButtonElement ? control.textContent : '');

function sightOf(event: PointerEvent): Sight {
  const hit = event.target as Element;
  const wordings = new Map([...document.querySelectorAll(CONTROLS)].map((one) => [one, wordingOf(one)]));
  return { at: pointerMm(event), target: hit.closest(CONTROLS) ?? hit, wordings };
}

/** Whether what the first tap hit has gone, or the second hits a control that the first did not see. */
const hasChanged = (first: Sight, { target, wordings }: Sight): boolean =>
  !first.target.isConnected || first.wordings.get(target) !== wordings.get(target);

/** Keeps the second half of a double tap from whatever the first half has brought up. */
export function bindDoubleTapGuard(): void {
  let taps: (Sight & { liftedMs: number })[] = [];
  const presses = new Map<number, Press>();

  function land(event: PointerEvent): void {
    if (!hostState.value) return;
    const sight = sightOf(event);
    taps = taps.filter(({ liftedMs }) => event.timeStamp - liftedMs < DOUBLE_TAP.ms);
    const first = taps.find((tap) => distance(tap.at, sight.at) < DOUBLE_TAP.mm && hasChanged(tap, sight));
    presses.set(event.pointerId, { ...sight, landedMs: event.timeStamp, isEcho: first !== undefined });
    // A button acts as the finger lifts, so it can wait to see whether this is a long press. Nothing else can.
    if (first && !(sight.target instanceof HTMLButtonElement)) event.stopPropagation();
  }

  function lift(event: PointerEvent): void {
    const { pointerId, timeStamp, target } = event;
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    if (!press) return;
    if (!press.isEcho) taps.push({ ...press, liftedMs: timeStamp });
    else if (timeStamp - press.landedMs < DOUBLE_TAP.ms) {
      event.stopPropagation();
      target?.dispatchEvent(new PointerEvent('pointercancel', { pointerId, bubbles: true }));
    }
  }

  window.addEventListener('pointerdown', land, { capture: true });
  window.addEventListener('pointerup', lift, { capture: true });
  window.addEventListener('pointercancel', ({ pointerId }) => presses.delete(pointerId), { capture: true });
}
