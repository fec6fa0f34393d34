import { signal } from '@preact/signals';
import { SHEET } from '../../shared/game-kit/sheet.ts';
import type { Vec } from '../../shared/geometry.ts';
import { hostState } from '../connection/store.ts';
import { designZoom } from '../stage/menu-layout.ts';

/** A guest's page is told nothing of the table, so the size of what its stage draws stands in for the table's. */
export const guestStageMm = signal<Vec>(SHEET);

export const pictureAngle = signal<number | undefined>(undefined);

/** In a phone's picture of the table, the angle that turns text towards its reader. At the table it is undefined. */
export const phoneAngle = (): number | undefined => pictureAngle.value;

export const tableMm = (): Vec => hostState.value?.table.sizeMm ?? guestStageMm.value;

export const tableZoom = (): number => designZoom(tableMm());
