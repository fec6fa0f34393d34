// A touch screen's contacts act as fingers at once. Four that turn out to be a token are cancelled, and go to the
// host's tracking as its cubes.
import { MAX_FEET } from '../../shared/protocol/messages.ts';
import { findFeet, type ScreenContact } from '../../shared/tracking/feet.ts';
import { tellHost } from '../connection/link.ts';
import { host, hostState, live } from '../connection/store.ts';
import { pointerMm } from '../stage/fit.ts';
import { dispatchTouch } from './dispatch-touch.ts';

interface Pointer extends ScreenContact {
  pointerId: number;
  target: Element;
}

/** It has to be bound before all else that listens to pointers, as it keeps a foot's events from the rest. */
export function bindTokenFeet(): void {
  const pointers = new Map<number, Pointer>();
  let isReportDue = false;

  function report(): void {
    isReportDue = false;
    const feet = [...pointers.values()].filter(({ isFoot }) => isFoot);
    tellHost({ type: 'feet', feet: feet.slice(0, MAX_FEET).map(({ at }) => at) });
  }

  function land(event: PointerEvent): void {
    const { pointerId, timeStamp } = event;
    const target = event.target as Element;
    const landed = { pointerId, target, at: pointerMm(event), landedMs: timeStamp, isFoot: false };
    pointers.set(pointerId, landed);
    const tokens = [...live.contacts.values()].filter((contact) => contact.kind === 'token');
    for (const foot of findFeet(landed, [...pointers.values()], tokens, host().table.pitchMm)) {
      foot.isFoot = true;
      dispatchTouch(foot.target, 'pointercancel', { pointerId: foot.pointerId });
    }
  }

  function follow(event: PointerEvent): void {
    if (!event.isTrusted || event.pointerType !== 'touch') return;
    if (event.type === 'pointerdown' && hostState.value?.status.table?.kind === 'touch') land(event);
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    if (event.type === 'pointerup' || event.type === 'pointercancel') pointers.delete(event.pointerId);
    else pointer.at = pointerMm(event);
    if (!pointer.isFoot) return;
    event.stopImmediatePropagation();
    // The feet of one token move in separate events, and are reported together so that it keeps its shape.
    if (!isReportDue) requestAnimationFrame(report);
    isReportDue = true;
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, follow, { capture: true });
}
