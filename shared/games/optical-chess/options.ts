import type { OptionsOf } from '../../game-kit/entry.ts';

export const OPTIONS = {
  /** Off, the table says nothing of check, and a win has to be claimed. */
  announcements: { values: ['on', 'off'], initial: 'on', modes: ['optical-chess'], live: true },
} as const;

export type OpticalOptions = OptionsOf<typeof OPTIONS>;
