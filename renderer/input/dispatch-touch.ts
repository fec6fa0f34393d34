/**
 * Sends a touch's event to the element on which it landed. If that has left the page, the body gets the event, as
 * otherwise the window's listeners would wait for ever for that finger to lift.
 */
export function dispatchTouch(landedOn: Element, type: string, init: PointerEventInit): void {
  const target = landedOn.isConnected ? landedOn : document.body;
  target.dispatchEvent(new PointerEvent(type, { ...init, pointerType: 'touch', bubbles: true }));
}
