// Makes a phone's browser behave as a game controller: in its owner's language, awake, and deaf to its own gestures.
import { effect, signal } from '@preact/signals';
import { setVolumes, startAudio } from '../audio/sound.ts';
import { preferences } from '../connection/store.ts';
import { link, welcome } from './store.ts';

/** The host is told at most this often that somebody is touching the page, which keeps the visit from running out. */
const ACTIVITY_EVERY_MS = 3000;

const EFFECTS_VOLUME = 0.8;

export const hasSound = signal(true);

/** The first of the browser's languages that we have, or else English. */
export const languageOf = (tags: readonly string[]): 'en' | 'de' =>
  tags.map((tag) => tag.toLowerCase().split('-')[0]).find((code) => code === 'en' || code === 'de') ?? 'en';

/** Browsers have a wake lock only on a secure page, and let go of it whenever the page is hidden. */
function keepAwake(): void {
  const isVisible = signal(!document.hidden);
  document.addEventListener('visibilitychange', () => {
    isVisible.value = !document.hidden;
  });
  effect(() => {
    if (!isVisible.value || !welcome.value) return;
    // A phone that is saving power refuses, and then sleeps as it usually does.
    const lock = navigator.wakeLock?.request('screen').catch(() => null);
    return () => void lock?.then((held) => held?.release());
  });
}

function reportActivity(): void {
  let lastMs = -Infinity;
  window.addEventListener('pointerdown', ({ timeStamp }) => {
    if (timeStamp - lastMs < ACTIVITY_EVERY_MS) return;
    lastMs = timeStamp;
    link().send({ type: 'activity' });
  });
}

export function bindDevice(): void {
  const language = languageOf(navigator.languages);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  preferences.value = { ...preferences.value, language, reducedMotion };
  document.documentElement.lang = language;
  keepAwake();
  reportActivity();
  effect(() => setVolumes({ music: 0, effects: hasSound.value ? EFFECTS_VOLUME : 0 }));
  // No browser plays sound before a touch, so the engine need not load until then.
  window.addEventListener('pointerup', () => void startAudio(), { once: true, capture: true });
  // A long press would open a menu. Safari zooms on a pinch whatever the styles say.
  for (const type of ['contextmenu', 'gesturestart']) {
    window.addEventListener(type, (event) => event.target instanceof HTMLTextAreaElement || event.preventDefault());
  }
}
