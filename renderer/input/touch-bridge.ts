// Replays the table's touches as pointer events, so that one set of controls serves every device.
import { signal } from '@preact/signals';
import type { Vec } from '../../shared/geometry.ts';
import type { SensorFinger } from '../../shared/protocol/calibration.ts';
import type { Change } from '../../shared/table.ts';
import { type Alignment, sameSender, toPicture } from '../../shared/tracking/alignment.ts';
import type { Sender } from '../../shared/tuio/frame.ts';
import { onChange, onMessage } from '../connection/link.ts';
import { toPx, windowPx } from '../stage/fit.ts';
import { dispatchTouch } from './dispatch-touch.ts';

/** Keeps the table's touches clear of the ids that the browser gives its own pointers. */
const FIRST_POINTER_ID = 1_000_000;
/** The tracking's ids count from 1, which leaves this one for the finger that the host follows on the sensor. */
const SENSOR_FINGER_ID = 0;

/** Set while the table has shown itself to be misaligned, when a touch would press something else than it means to. */
export const touchesAreAstray = signal(false);

/** Maps one sensor onto the window. While it is set, that sensor's finger presses in place of the tracked touches. */
export const correction = signal<{ sender: Sender; alignment: Alignment } | null>(null);

/** For each touch that is down, what it landed on and where it is now. */
const pointers = new Map<number, { target: Element; px: Vec }>();

/** Where in the window a sensor's point lies by the correction, if there is one for that sensor. */
export function correctedPx(sender: Sender, at: Vec): Vec | undefined {
  const known = correction.value;
  if (!known || !sameSender(known.sender, sender)) return undefined;
  const [x, y] = toPicture(known.alignment, at);
  return [x * windowPx.value[0], y * windowPx.value[1]];
}

function replay(phase: Change['phase'], id: number, px: Vec): void {
  const [clientX, clientY] = px;
  const target = phase === 'down' ? document.elementFromPoint(clientX, clientY) : pointers.get(id)?.target;
  if (!target) return;
  if (phase === 'up' || phase === 'cancel') pointers.delete(id);
  else pointers.set(id, { target, px });
  dispatchTouch(target, `pointer${phase}`, { clientX, clientY, pointerId: FIRST_POINTER_ID + id });
}

/** Keeps the fingers that are down from pressing anything as they lift, once their hold has been acted on. */
export function cancelTouches(): void {
  for (const [id, { px }] of pointers) replay('cancel', id, px);
}

function hearChange({ phase, contact }: Change): void {
  const isIgnored = phase === 'down' && (touchesAreAstray.value || correction.value);
  if (contact.kind === 'touch' && contact.source === 'tracker' && !isIgnored)
    replay(phase, contact.id, toPx(contact.at));
}

function hearSensorFinger({ phase, sender, at }: SensorFinger): void {
  const px = correctedPx(sender, at);
  if (px && phase !== 'hold' && phase !== 'long-hold') replay(phase, SENSOR_FINGER_ID, px);
}

export function bindTouchBridge(): void {
  onChange(hearChange);
  onMessage((message) => message.type === 'sensor-finger' && hearSensorFinger(message.finger));
}
