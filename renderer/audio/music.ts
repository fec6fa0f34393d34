import { themeFiles } from 'virtual:audio';
import { Howl } from 'howler';
import { isAudible } from './output.ts';

export type Theme = keyof typeof themeFiles;

const CROSS_FADE_MS = 1200;
/** Howler ends every loop after 24 hours, so a theme is started afresh before that. */
const RENEW_MS = 12 * 60 * 60 * 1000;

let current: { theme: Theme; howl: Howl; renewal: ReturnType<typeof setTimeout> } | null = null;
let gain = 1;

function fade(howl: Howl, from: number, to: number): void {
  // Howler never finishes a fade between equal volumes.
  if (from !== to) howl.fade(from, to, CROSS_FADE_MS);
}

/** Starts the chosen theme once it is both decoded and audible, whichever comes last. */
export function startMusicIfReady(): void {
  if (current?.howl.state() !== 'loaded' || current.howl.playing() || !isAudible()) return;
  current.howl.play('loop');
  fade(current.howl, 0, gain);
}

function replaceTheme(theme: Theme | null): void {
  if (current) {
    const { howl, renewal } = current;
    clearTimeout(renewal);
    if (howl.playing()) {
      fade(howl, howl.volume(), 0);
      setTimeout(() => howl.unload(), CROSS_FADE_MS);
    } else howl.unload();
  }
  current = theme && {
    theme,
    howl: new Howl({ ...themeFiles[theme], loop: true, volume: 0, onload: startMusicIfReady }),
    renewal: setTimeout(() => replaceTheme(theme), RENEW_MS),
  };
}

export function chooseTheme(theme: Theme | null): void {
  if (theme !== (current?.theme ?? null)) replaceTheme(theme);
}

export function setMusicGain(next: number): void {
  if (next === gain) return;
  gain = next;
  if (current?.howl.playing()) current.howl.volume(gain);
}
