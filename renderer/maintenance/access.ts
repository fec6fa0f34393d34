// The ways into the maintainer's menu. The host decides what they open.
import { effect, signal } from '@preact/signals';
import { distance, type Vec } from '../../shared/geometry.ts';
import type { MaintenanceMessage } from '../../shared/protocol/maintenance.ts';
import { onMessage, tellHost } from '../connection/link.ts';
import { host, hostState, isGameRunning } from '../connection/store.ts';
import { leave } from '../flow/flow.ts';
import { isMaintaining, page } from '../flow/page.ts';
import { faceNearestEdge } from '../stage/facing.ts';
import { pointerMm } from '../stage/fit.ts';
import { bindRealign } from './realign.ts';

const CORNER_MM = 80;
const CORNER_HOLD_MS = 3000;
const SLIP_MM = 20;

/** The host's last answer to a maintenance request, which says whether the menu is locked. */
export const access = signal<MaintenanceMessage>({ type: 'maintenance', access: 'locked' });

/** Asks the host whether the menu is open, locked or without a PIN. The answer arrives in `access`. */
export const requestAccess = (): void => tellHost({ type: 'request-access' });

let wantsWizard = false;

/** Opens the wizard, after asking for the PIN if one is needed. */
export function openWizard(): void {
  wantsWizard = true;
  requestAccess();
}

function onAccess(message: MaintenanceMessage): void {
  access.value = message;
  const isNew = message.access === 'unset' && !host().profiles.isCalibrated;
  // Where no PIN can be stored, asking for one again and again would keep everybody from playing.
  const needsPin = message.access === 'unset' && !message.isPinRefused;
  if (wantsWizard && (message.access === 'open' || isNew)) {
    wantsWizard = false;
    // The wizard changes the table's measures, so no game can go on under it.
    leave('wizard');
  } else if (wantsWizard || (needsPin && page.value === 'home')) page.value = 'maintain';
}

/** A new connection is locked and has no trial, so a wizard that stayed open could neither see nor save. */
function onWelcome(): void {
  if (page.value === 'wizard') page.value = 'maintain';
  requestAccess();
}

const isInCorner = (at: Vec): boolean =>
  at.every((mm, axis) => Math.min(Math.abs(mm), Math.abs((host().table.sizeMm[axis] ?? 0) - mm)) < CORNER_MM);

function bindCornerHold(): void {
  let hold: { pointerId: number; at: Vec; timer: ReturnType<typeof setTimeout> } | undefined;

  function open(at: Vec): void {
    // While a game runs, a corner is part of the board, so holding it opens nothing.
    if (page.value === 'maintain' || page.value === 'wizard' || isGameRunning()) return;
    faceNearestEdge(at);
    page.value = 'maintain';
  }

  function follow(event: PointerEvent): void {
    if (!hostState.value) return;
    const at = pointerMm(event);
    const hasEnded =
      event.pointerId === hold?.pointerId && (event.type !== 'pointermove' || distance(at, hold.at) > SLIP_MM);
    const begins = event.type === 'pointerdown' && isInCorner(at);
    if (hasEnded || begins) clearTimeout(hold?.timer);
    if (begins) hold = { pointerId: event.pointerId, at, timer: setTimeout(open, CORNER_HOLD_MS, at) };
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, follow, { capture: true });
}

export function bindMaintenance(): void {
  let wasMaintaining = false;
  effect(() => {
    if (wasMaintaining && !isMaintaining()) {
      wantsWizard = false;
      tellHost({ type: 'lock' });
    }
    wasMaintaining = isMaintaining();
  });
  onMessage((message) => {
    if (message.type === 'maintenance') onAccess(message);
    else if (message.type === 'open-wizard') openWizard();
    else if (message.type === 'welcome') onWelcome();
  });
  bindCornerHold();
  bindRealign(() => access.value.access === 'open');
}
