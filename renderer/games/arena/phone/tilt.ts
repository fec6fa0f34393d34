// Reads how the phone is turned. Only changes count, so it may be held at any slant, upright or on its side.
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';

/** How far the phone has turned to the right, and upwards, in radians. */
export interface Turn {
  yaw: number;
  pitch: number;
}

type Reading = Pick<DeviceOrientationEvent, 'alpha' | 'beta' | 'gamma'>;

/** Readings that lie further apart than this many radians come from a sensor that has found its bearings anew. */
const LEAP = 1;

/** The browser's three angles are turns about z, x and y, in a world whose z is up. Without a sensor they are null. */
export function attitudeOf({ alpha, beta, gamma }: Reading): Quaternion | null {
  if (alpha === null || beta === null || gamma === null) return null;
  const [x = 0, y = 0, z = 0] = [beta, gamma, alpha].map(MathUtils.degToRad);
  return new Quaternion().setFromEuler(new Euler(x, y, z, 'ZXY'));
}

const elevationOf = (attitude: Quaternion): number =>
  Math.asin(MathUtils.clamp(new Vector3(0, 0, -1).applyQuaternion(attitude).z, -1, 1));

export function turnBetweenAttitudes(from: Quaternion, to: Quaternion): Turn {
  if (from.angleTo(to) > LEAP) return { yaw: 0, pitch: 0 };
  const { z, w } = to.clone().multiply(from.clone().invert());
  return { yaw: -2 * Math.atan(z / w), pitch: elevationOf(to) - elevationOf(from) };
}

/** Hears each turn of the phone. Returns its own undo. */
export function onTurn(listener: (turn: Turn) => void): () => void {
  let last: Quaternion | null = null;
  function hear(event: DeviceOrientationEvent): void {
    const attitude = attitudeOf(event);
    if (attitude) listener(turnBetweenAttitudes(last ?? attitude, attitude));
    last = attitude;
  }
  window.addEventListener('deviceorientation', hear);
  return () => window.removeEventListener('deviceorientation', hear);
}

/** iOS gives no readings until it has been asked, during a tap. Other browsers may have no such question. */
export async function askForTilt(): Promise<boolean> {
  const events = window.DeviceOrientationEvent as { requestPermission?(): Promise<string> } | undefined;
  return ((await events?.requestPermission?.().catch(() => 'denied')) ?? 'granted') === 'granted';
}
