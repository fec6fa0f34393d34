// Which screen this page shows.
import { signal } from '@preact/signals';
import { gameOf, hasTrait, MODES } from '../../shared/games/list.ts';
import { offeredModes } from '../../shared/match/setups.ts';
import { host } from '../connection/store.ts';

export type Page = 'attract' | 'home' | 'lobby' | 'settings' | 'scores' | 'playing' | 'maintain' | 'wizard';

export const page = signal<Page>('home');
/** The mode that the menus are about. */
export const chosenMode = signal(MODES[0] as string);

/** Whether what is on screen lies behind the PIN. A mode for staff is a part of maintenance. */
export const isMaintaining = (): boolean =>
  page.value === 'maintain' ||
  page.value === 'wizard' ||
  (page.value === 'playing' && hasTrait(chosenMode.value, 'staff'));

export const modesOnOffer = (): string[] => offeredModes(host().status.configuration.hiddenGames);

/** Those of the chosen game that keep high scores. */
export const scoredModes = (): string[] =>
  Object.keys(gameOf(chosenMode.value).modes).filter((mode) => hasTrait(mode, 'scores'));
