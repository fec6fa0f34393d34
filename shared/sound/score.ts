// How music and effects are written down. docs/develop/sound.md explains the notation of a line.
import type { InstrumentName } from './instruments.ts';

/** A sound effect: one bar of music, for one or more instruments. */
export interface EffectScore {
  /** Its level, where 0 is that of the loudest effects. One that is heard often should be short and soft. */
  db: number;
  /** How long the bar lasts. */
  barS: number;
  /** Lines that play together. They keep to the notes C D E G A, which fit every theme. */
  lines: [instrument: InstrumentName, line: string, gain?: number][];
  /** The amount of reverb, from 0 to 1. */
  reverb?: number;
}

/** One instrument's share of a theme, which has an A section and a B section. */
export interface Track {
  instrument: InstrumentName;
  /** The level of the track's loudest moment, relative to the other tracks. */
  db: number;
  /** The line in the A section, and in the B section if it differs. */
  a: string;
  b?: string;
  /** From -1 (left) to 1 (right). Only the base layer is stereo. */
  pan?: number;
  /** The amount of reverb, from 0 to 1. */
  reverb?: number;
  /** The gain of the first echo. */
  echo?: number;
}

/** A loop of background music, in three layers. */
export interface ThemeScore {
  /** How long a bar lasts. The whole loop must last a multiple of 20 ms, which is whole samples at every usual rate. */
  barS: number;
  /** The delay between echoes, in bars. */
  echoBars: number;
  /** One chord for each bar: the bass note, then four voices upwards. */
  chords: { a: string; b: string };
  /** The tracks that always play. */
  base: Track[];
  /** The tracks that join at middle tension. */
  drive: Track[];
  /** The tracks that join at high tension. */
  peak: Track[];
}
