import type { ThemeScore } from '../../shared/sound/score.ts';

/** A slow-swaying waltz in F major. */
const lantern: ThemeScore = {
  barS: 1.68,
  echoBars: 1 / 3,
  chords: {
    a: `F2 A3 C4 E4 G4 | A2 G3 C4 E4 A4 | Bb2 A3 D4 F4 A4 | C3 G3 C4 E4 G4 |
        D3 A3 C4 F4 A4 | A2 G3 C4 E4 A4 | G2 Bb3 D4 F4 A4 | C3 G3 C4 E4 G4`,
    b: `Bb2 A3 D4 F4 A4 | C3 G3 C4 E4 G4 | A2 G3 C4 E4 A4 | D3 A3 C4 F4 A4 |
        G2 Bb3 D4 F4 A4 | A2 G3 C4 E4 A4 | Bb2 A3 D4 F4 A4 | C3 Bb3 D4 F4 G4`,
  },
  base: [
    {
      instrument: 'bell',
      db: 0,
      reverb: 0.5,
      echo: 0.2,
      a: `A4 - C5 - G5 F5 | E5 - - - C5 - | D5 - F5 - A5 - | G5 - - - . E5 |
          F5 - E5 - D5 A4 | C5 - - - E5 - | D5 - Bb4 - A4 Bb4 | G4 - - - C5 E5`,
      b: `F5 - A5 - C6 A5 | G5 - - E5 G5 - | E5 - G5 - C6 G5 | A5 - - F5 D5 - |
          Bb5 - A5 - F5 D5 | E5 - G5 - C5 - | D5 - F5 A5 - F5 | G5 - - - . .`,
    },
    { instrument: 'keys', db: -6, pan: -0.45, reverb: 0.4, a: '. 1 2+3 - 4 2', b: '1 2 3 4 3 2' },
    { instrument: 'pad', db: -9, pan: 0.35, reverb: 0.6, a: '*' },
    { instrument: 'roundBass', db: -5, a: "0 - - | 0 - 0'" },
    { instrument: 'shaker', db: -23, pan: 0.5, reverb: 0.3, a: '. . x . x o' },
  ],
  drive: [
    { instrument: 'kick', db: -7, a: 'x . . . . . | x . . . . o' },
    { instrument: 'marimba', db: -8, reverb: 0.3, a: ". 3' . 2' . 4'" },
    { instrument: 'snare', db: -15, reverb: 0.4, a: '. . . . x .', b: '. . o . x .' },
  ],
  peak: [
    { instrument: 'pluck', db: -7, reverb: 0.4, a: "1 2 3 4 2' 3' 4' 3' 2' 4 3 2" },
    { instrument: 'hat', db: -18, a: 'x o o o x o o o x o x o' },
  ],
};

/** Syncopated and sunny, in C major. */
const together: ThemeScore = {
  barS: 1.85,
  echoBars: 3 / 16,
  chords: {
    a: `C2 G3 C4 E4 G4 | E2 G3 B3 D4 G4 | F2 A3 C4 F4 A4 | G2 G3 B3 D4 G4 |
        A2 A3 C4 E4 G4 | E2 G3 B3 E4 G4 | D2 A3 C4 F4 A4 | G2 G3 C4 D4 G4`,
    b: `F2 A3 C4 E4 A4 | G2 G3 B3 D4 G4 | E2 G3 B3 E4 G4 | A2 A3 C4 E4 A4 |
        D2 A3 D4 F4 A4 | E2 G3 C4 E4 G4 | F2 A3 C4 F4 A4 | G2 G3 B3 D4 G4`,
  },
  base: [
    {
      instrument: 'reed',
      db: 0,
      reverb: 0.3,
      echo: 0.25,
      a: `E5 - . G5 - E5 D5 C5 | D5 - - B4 - G4 . . | A4 C5 . F5 - E5 C5 A4 | D5 - - - . . C5 D5 |
          E5 - . A5 - G5 E5 C5 | B4 - - G5 - E5 . . | F5 E5 . D5 - A4 C5 E5 | D5 - - - - . . .`,
      b: `A5 - - G5 - - E5 F5 | G5 - - D5 - - B4 D5 | G5 - - E5 - B5 - G5 | A5 - - - . E5 G5 E5 |
          F5 - - A5 - - D5 F5 | G5 - - C6 - - G5 E5 | A5 - G5 F5 - C5 - F5 | D5 - - - . G4 B4 D5`,
    },
    { instrument: 'keys', db: -5, pan: -0.5, reverb: 0.3, a: '* - . * - . * .', b: '. * . * . * . *' },
    { instrument: 'pad', db: -10, pan: 0.45, reverb: 0.5, a: '*' },
    { instrument: 'punchBass', db: -3, a: "0 - . 0 0' . 0 0", b: "0 0' 0 0' 0 0' 0 0'" },
    { instrument: 'kick', db: -5, a: 'x . x . x . x . | x . x . x . x o' },
    { instrument: 'shaker', db: -19, pan: 0.4, a: 'o x o x o x o x' },
    { instrument: 'snare', db: -12, reverb: 0.4, a: '. . x . . . x .' },
  ],
  drive: [
    {
      instrument: 'snare',
      db: -9,
      reverb: 0.4,
      a: '. . x . . . x . | . . x . . o x . | . . x . . . x . | . . . . x . . o . o . . x o x x',
    },
    { instrument: 'hat', db: -16, a: 'o o x o o o x o o o x o o o x o' },
    { instrument: 'pluck', db: -7, reverb: 0.3, echo: 0.3, a: "1 . 3 4 . 2' . 4 1 . 3 4 . 3' 2' 4" },
  ],
  peak: [
    { instrument: 'brass', db: -5, reverb: 0.4, a: '. . . * . . * - . . . . * . * .' },
    { instrument: 'bell', db: -9, reverb: 0.4, a: "4' 3' 2' 3' 4' 3' 2' 1'" },
    { instrument: 'cymbal', db: -14, a: 'x . . . | . | . | .' },
  ],
};

/** A hammering bass under a clipped tune, in D minor. */
const duel: ThemeScore = {
  barS: 1.6,
  echoBars: 3 / 16,
  chords: {
    a: `D2 A3 D4 F4 A4 | D2 A3 D4 F4 A4 | Bb1 Bb3 D4 F4 A4 | C2 G3 C4 E4 G4 |
        D2 A3 D4 F4 A4 | F2 A3 C4 F4 A4 | G2 Bb3 D4 G4 Bb4 | A1 A3 D4 E4 A4`,
    b: `Bb1 Bb3 D4 F4 Bb4 | G2 Bb3 D4 G4 Bb4 | D2 A3 D4 F4 A4 | C2 G3 C4 E4 G4 |
        Bb1 Bb3 D4 F4 Bb4 | G2 Bb3 D4 G4 Bb4 | A1 A3 D4 E4 A4 | A1 A3 C#4 E4 G4`,
  },
  base: [
    {
      instrument: 'brass',
      db: 0,
      reverb: 0.3,
      echo: 0.25,
      a: `D5 . . D5 . A4 E5 F5 | - - E5 . D5 . A4 . | D5 . . D5 . Bb4 F5 A5 | G5 - - E5 - - C5 . |
          D5 . . D5 . A4 E5 F5 | - - A5 . C6 . A5 . | Bb5 - - G5 - D5 F5 G5 | E5 - - - - - . .`,
      b: `F5 - - - - D5 F5 A5 | Bb5 - - A5 - - G5 - | A5 - - - - F5 D5 F5 | G5 - - C5 - - E5 - |
          F5 - - - - D5 F5 Bb5 | D6 - - Bb5 - - G5 - | A5 - . A5 . E5 D5 E5 | C#5 - - E5 - - A4 .`,
    },
    { instrument: 'pluck', db: -8, pan: -0.5, reverb: 0.3, a: '1 . 2 1 . 3 1 . 2 1 . 3 1 . 4 3' },
    { instrument: 'pad', db: -9, pan: 0.45, reverb: 0.5, a: '*' },
    { instrument: 'punchBass', db: -2, a: "0 - 0 0 0' . 0 0 0 - 0 0 0' . 0 0'" },
    { instrument: 'kick', db: -5, a: 'x . . x . . x . | x . . x . x . .', b: 'x . x . x . x .' },
    { instrument: 'hat', db: -18, pan: 0.4, a: 'o x o x o x o x' },
  ],
  drive: [
    { instrument: 'snare', db: -7, reverb: 0.4, a: '. . x . . . x . | . . . . x . . o . o . . x . . o' },
    { instrument: 'shaker', db: -16, a: 'x o o x o o x o x o o x o o x o' },
    { instrument: 'tom', db: -7, reverb: 0.3, a: '. | . . . . . D3 . A2 | . | . . . . . . . . F3 F3 . D3 D3 . A2 A2' },
    { instrument: 'reed', db: -9, reverb: 0.3, a: '1+2 . . 1+2 . . 1+2 .' },
  ],
  peak: [
    { instrument: 'pluck', db: -4, reverb: 0.3, echo: 0.2, a: "4' 2' 3' 1' 4' 2' 3' 1' 4' 2' 3' 1' 4' 3' 2' 3'" },
    { instrument: 'cymbal', db: -12, a: 'x . . . | .' },
  ],
};

export const SCORES = { lantern, together, duel };
