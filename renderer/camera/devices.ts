// Which cameras this computer has, and which of them a stored choice means.
import { signal } from '@preact/signals';
import { type CameraChoice, MAX_LABEL_LENGTH } from '../../shared/tracking/profile.ts';

export interface CameraDevice extends CameraChoice {
  /** The browser makes these up anew for each address, so they cannot be stored. */
  deviceId: string;
}

/** The cameras that are plugged in. It is empty while the browser hides their names. */
export const cameras = signal<CameraDevice[]>([]);

export const isSameCamera = (a: CameraChoice | undefined, b: CameraChoice | undefined): boolean =>
  a?.label === b?.label && a?.nth === b?.nth;

export const nameOf = ({ label, nth }: CameraChoice): string => (nth > 0 ? `${label} (${nth + 1})` : label);

/**
 * Numbers the cameras of each name in the system's order. One that stays plugged in keeps its number, so that it does
 * not take the place of its twin when that is unplugged.
 */
export function numberCameras(
  found: readonly Omit<CameraDevice, 'nth'>[],
  before: readonly CameraDevice[],
): CameraDevice[] {
  const known = found.map(({ label, deviceId }) =>
    before.find((old) => old.deviceId === deviceId && old.label === label),
  );
  const numbered = known.filter((camera) => camera !== undefined);
  return found.map(({ label, deviceId }, index) => {
    if (known[index]) return known[index];
    const camera = { label, deviceId, nth: 0 };
    while (numbered.some((other) => isSameCamera(other, camera))) camera.nth++;
    numbered.push(camera);
    return camera;
  });
}

/** Brings `cameras` up to date without opening any. Returns whether the browser hides their names. */
export async function refreshCameras(): Promise<boolean> {
  const found = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
  const named = found
    .filter(({ deviceId }) => deviceId !== '')
    .map(({ label, deviceId }) => ({ label: label.slice(0, MAX_LABEL_LENGTH), deviceId }));
  cameras.value = numberCameras(named, cameras.peek());
  return named.length < found.length;
}

export function release(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** A browser hides the cameras' names until the page is allowed to use one. This asks, and rejects if it may not. */
export async function revealCameras(): Promise<CameraDevice[]> {
  if (!(await refreshCameras())) return cameras.peek();
  // The permission is given before the default camera opens, so it is no matter if that one is busy.
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: true })
    .catch((error: Error) => (error.name === 'NotAllowedError' ? Promise.reject(error) : undefined));
  // A permission that was given for this once may only last while a camera is open.
  await refreshCameras().finally(() => release(stream));
  return cameras.peek();
}

/** For a list to choose from. It is empty if the permission is refused. */
export const listCameras = (): Promise<CameraDevice[]> => revealCameras().catch(() => cameras.peek());
