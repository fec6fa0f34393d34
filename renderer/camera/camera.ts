// The table's own camera, as the rest of the page sees it. It follows the profile in use, also one on trial.
import { computed, effect, signal, untracked } from '@preact/signals';
import { tuningOf } from '../../shared/tracking/camera-tuning.ts';
import type { CameraChoice } from '../../shared/tracking/profile.ts';
import { onMessage, tellHost } from '../connection/link.ts';
import { hostState } from '../connection/store.ts';
import { isCalibrating } from '../stage/fit.ts';
import { isSameCamera, refreshCameras } from './devices.ts';
import type { Preview } from './messages.ts';
import { type CameraState, openSession, type Session } from './session.ts';

export type { Control } from './controls.ts';
export { type CameraDevice, cameras, isSameCamera, listCameras, nameOf } from './devices.ts';
export type { CameraState, Preview };

const PREVIEW_PAUSE_MS = 80;

export const cameraState = signal<CameraState>({ phase: 'off' });

/** Only a camera table opens its camera, or any table while the wizard is open. */
const profileInUse = computed(() =>
  hostState.value?.status.table?.kind === 'camera' || isCalibrating.value
    ? hostState.value?.profiles.profile
    : undefined,
);
const previewListeners = new Set<(preview: Preview) => void>();
let open: { choice: CameraChoice; session: Session } | undefined;
let previewTimer: ReturnType<typeof setTimeout> | undefined;

function askForPreview(): void {
  clearTimeout(previewTimer);
  if (previewListeners.size > 0) open?.session.tellWorker({ type: 'preview' });
}

function onPreview(preview: Preview): void {
  clearTimeout(previewTimer);
  previewTimer = setTimeout(askForPreview, PREVIEW_PAUSE_MS);
  for (const listener of previewListeners) listener(preview);
}

function onState(state: CameraState): void {
  cameraState.value = state;
}

/** Closes the camera that is open, and opens the profile's, if it has one. */
function reopen(): void {
  const profile = profileInUse.peek();
  open?.session.close();
  open = profile?.camera && {
    choice: profile.camera,
    session: openSession(profile.camera, tuningOf(profile), { onState, onPreview, onBroken: reopen }),
  };
  if (open) askForPreview();
  else onState({ phase: 'off' });
}

/** Hears about ten previews a second. Returns its own undo. */
export function watchPreviews(listener: (preview: Preview) => void): () => void {
  previewListeners.add(listener);
  askForPreview();
  return () => previewListeners.delete(listener);
}

/** Takes the next pictures for the bare table. It goes by the host, as another page may be the one that tracks. */
export const relearn = (): void => tellHost({ type: 'relearn-camera' });

/** Lets the exposure settle and locks it anew, and then learns the bare table. */
export const readjust = (): void => tellHost({ type: 'readjust-camera' });

export function bindCamera(): void {
  effect(() => {
    const profile = profileInUse.value;
    if (!isSameCamera(profile?.camera, open?.choice)) untracked(reopen);
    else if (profile) open?.session.tellWorker({ type: 'retune', tuning: tuningOf(profile) });
  });
  onMessage(({ type }) => {
    if (type === 'relearn-camera') open?.session.tellWorker({ type: 'relearn' });
    if (type === 'readjust-camera') reopen();
  });
  navigator.mediaDevices.addEventListener('devicechange', refreshCameras);
}
