// The words and pitches with which the games of falling pieces reward a clear.
import { words } from '../theme/words.ts';

/** A run of successes climbs this scale, in semitones. */
const RISING = [0, 2, 5, 7, 12];

/** The semitones by which to raise the sound of the `step`th success in a row. */
export const rising = (step: number): number => RISING[Math.min(step, RISING.length - 1)] ?? 0;

export const sayAward = words(
  { many: ['', '', 'Double!', 'Triple!', 'Quad!'], combo: 'Combo' },
  { many: ['', '', 'Doppelt!', 'Dreifach!', 'Vierfach!'], combo: 'Serie' },
);
