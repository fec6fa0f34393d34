import type { Sticks } from './state.ts';

/** The lesson's steps. After the first, each is named for the one action that it allows. */
export const STEPS = ['land', 'stone', 'throw', 'walk', 'ramp'] as const;

export type Step = (typeof STEPS)[number];

export const stepOf = ({ lesson }: Sticks): Step | undefined => STEPS[lesson?.step ?? -1];
