// Whether this guest plays in a headset. One whose browser cannot do so plays as a phone, and is told why.
import { computed, effect, signal, untracked } from '@preact/signals';
import { askForSecurePage, cameFor } from './secure.ts';
import { link, welcome } from './store.ts';
import { say } from './text.ts';

/** Phones claim WebXR too, for cardboard viewers, so a headset is known by its browser's name or by asking. */
const HEADSET_BROWSERS = /OculusBrowser|PicoBrowser|Wolvic|Mobile VR/;

export const wantsHeadset = signal(cameFor === 'headset' || HEADSET_BROWSERS.test(navigator.userAgent));
/** True once the browser has said that it can open an immersive session. */
export const isHeadset = signal(false);
/** One line on why a guest who came with a headset has the phone's view. */
export const headsetTrouble = signal<string | null>(null);

export function leaveHeadset(reason: string): void {
  wantsHeadset.value = false;
  isHeadset.value = false;
  headsetTrouble.value = reason;
}

async function checkWebXr(): Promise<void> {
  const isSupported = await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false);
  if (!isSupported) return leaveHeadset(say().noWebXr);
  isHeadset.value = wantsHeadset.value;
  headsetTrouble.value = null;
}

export function bindHeadset(): void {
  const isSeated = computed(() => welcome.value !== null);
  effect(() => {
    if (!wantsHeadset.value) return;
    if (isSecureContext) void checkWebXr();
    else if (isSeated.value) untracked(() => askForSecurePage('headset'));
  });
  effect(() => link().setPresence({ device: isHeadset.value ? 'headset' : 'phone' }));
}
