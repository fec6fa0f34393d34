import type { Vec } from '../../shared/geometry.ts';
import { hostState } from '../connection/store.ts';
import { question } from '../flow/idle.ts';
import { pointerMm } from '../stage/fit.ts';

export function bindSignsOfLife(wake: (at?: Vec) => void): void {
  function hearLift(event: PointerEvent): void {
    // The buttons of "Still there?" answer it themselves.
    const answers = question.value && (event.target as Element).closest('[role="alertdialog"] button');
    if (hostState.value && !answers) wake(pointerMm(event));
  }
  window.addEventListener('pointerup', hearLift, { capture: true });
  window.addEventListener('keydown', () => wake());
}
