import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Landscape } from '../../shared/stored/landscape.ts';
import { onMessage, tellHost } from '../connection/link.ts';

/** A file that is copied into the data folder shows within this time. */
const ASK_EVERY_MS = 1000;

/** It outlasts the picker, as the host sends the list only when that has changed. */
const stored = signal<Landscape[]>([]);
onMessage((message) => {
  if (message.type === 'landscapes') stored.value = message.landscapes;
});

/** The landscapes in the data folder, kept up to date while the component shows. */
export function useStoredLandscapes(): Landscape[] {
  useEffect(() => {
    const ask = (): void => tellHost({ type: 'list-landscapes' });
    const asking = setInterval(ask, ASK_EVERY_MS);
    ask();
    return () => clearInterval(asking);
  }, []);
  return stored.value;
}
