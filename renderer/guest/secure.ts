// The step from HTTP, which needs no certificate, to HTTPS, which the camera, tilt and WebXR need.
import { signal } from '@preact/signals';
import type { SecureFeature } from '../game-kit/guest.ts';
import { link, welcome } from './store.ts';

const FEATURES: readonly SecureFeature[] = ['camera', 'tilt', 'headset'];
const PARAMETER = 'for';

/** What the guest asked for on the way to this page. */
export const cameFor = FEATURES.find((one) => one === new URLSearchParams(location.search).get(PARAMETER)) ?? null;

/** The feature for whose sake the browser's warning is being explained. */
export const explaining = signal<SecureFeature | null>(null);

export function openSecurePage(feature: SecureFeature): void {
  const address = link().secureAddress();
  if (!address) return;
  const url = new URL(address);
  url.searchParams.set(PARAMETER, feature);
  explaining.value = null;
  location.assign(url);
}

export function askForSecurePage(feature: SecureFeature): void {
  if (isSecureContext) return;
  if (welcome.value?.isSelfSigned) explaining.value = feature;
  else openSecurePage(feature);
}
