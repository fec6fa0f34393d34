import { preferences } from '../connection/store.ts';

/** Keeps a screen's words beside it. The German must have every entry that the English has. */
export function words<T>(en: T, de: NoInfer<T>): () => T {
  return () => (preferences.value.language === 'de' ? de : en);
}

export const figure = (value: number): string => value.toLocaleString(preferences.value.language);
