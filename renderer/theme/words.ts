import { preferences } from '../connection/store.ts';

/** Returns a function that gives the words of the current language. The German must have every English entry. */
export function words<T>(en: T, de: NoInfer<T>): () => T {
  return () => (preferences.value.language === 'de' ? de : en);
}

/** Formats a number for the current language. */
export const figure = (value: number): string => value.toLocaleString(preferences.value.language);
