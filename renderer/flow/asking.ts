// Whatever cannot be undone waits here for a yes.
import { signal } from '@preact/signals';
import { shown } from '../connection/store.ts';
import { page } from './page.ts';

export const asking = signal<{ about: 'quit' | 'new-game'; act(): void } | null>(null);

export function dismissQuestion(): void {
  asking.value = null;
}

page.subscribe(dismissQuestion);

/** Does something that starts a game, but asks first if that would end one which is under way. */
export function askIfPlaying(act: () => void): void {
  const snapshot = shown.value;
  if (snapshot?.purpose === 'game' && !snapshot.state.outcome) asking.value = { about: 'new-game', act };
  else act();
}
