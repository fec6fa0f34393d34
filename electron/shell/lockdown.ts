// The kiosk's rules for displays, keys, permissions and navigation, which Electron and the browser shell share.
import type { Settings } from '../../shared/stored/settings.ts';

export interface Display {
  label: string;
  isPrimary: boolean;
  bounds: { x: number; y: number; width: number; height: number };
}

/** Displays are numbered from the left, then from the top. The primary one stands in for one that is off. */
export function chooseDisplay(displays: Display[], wanted: Settings['display']): Display | undefined {
  const inOrder = [...displays].sort((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y);
  const chosen =
    typeof wanted === 'number'
      ? inOrder[wanted - 1]
      : inOrder.find(({ label }) => wanted !== undefined && label.toLowerCase().includes(wanted.toLowerCase()));
  return chosen ?? inOrder.find(({ isPrimary }) => isPrimary) ?? inOrder[0];
}

export interface Keystroke {
  key: string;
  control: boolean;
  alt: boolean;
  meta: boolean;
}

/**
 * Whether a kiosk blocks this key. Control with Alt passes, as that is how Windows reports AltGr. This function's
 * source text is also run in the page, so it must use nothing outside itself.
 */
export function isShortcut({ key, control, alt, meta }: Keystroke): boolean {
  const isAltGr = control && alt && key.length === 1;
  return meta || ((control || alt) && !isAltGr) || /^(F\d+|Browser\w+|ContextMenu)$/.test(key);
}

/** The permissions that the page may have, by Electron's names. The host's headers narrow `media` to the camera. */
export const PERMISSIONS: string[] = ['media'];

/** The window may open only the page itself, and downloads that the page has made. */
export const mayOpen = (url: string, address: string): boolean =>
  url === address || url.startsWith(`blob:${new URL(address).origin}/`);

export const CHROMIUM_SWITCHES: Record<string, string> = {
  // Without a usable graphics card there is otherwise no WebGL at all. The window only ever shows our own page.
  'enable-unsafe-swiftshader': '',
  'disable-pinch': '',
  // Whatever Chromium would fetch for itself fails before it leaves the computer.
  'host-resolver-rules': 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  'no-proxy-server': '',
};

/** Under Wayland a window can neither choose its display nor stay on top. */
export const X11_FLAG = '--ozone-platform=x11';
