/** Safari has no `vibrate`, and other browsers refuse it, with an error in the console, until the page is touched. */
export function vibrate(patternMs: number | number[]): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(patternMs);
}
