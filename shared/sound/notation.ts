export interface Note {
  midi: number;
  /** Start and length are in bars. */
  start: number;
  length: number;
  velocity: number;
}

const SEMITONES = 'C D EF G A B';
const MIDDLE_C = 60;
const SOFT_VELOCITY = 0.5;

export function parsePitch(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  return 12 * (Number(octave) + 1) + SEMITONES.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
}

export function parseBars(text: string): string[][] {
  return text.split('|').map((bar) => bar.trim().split(/\s+/));
}

function pitches(step: string, chord: readonly number[]): number[] {
  if (step === 'x' || step === 'o') return [MIDDLE_C];
  if (step.includes('+')) return step.split('+').flatMap((pitch) => pitches(pitch, chord));
  if (step.endsWith("'")) return pitches(step.slice(0, -1), chord).map((midi) => midi + 12);
  if (step === '*') return chord.slice(1);
  return [chord[Number(step)] ?? parsePitch(step)];
}

/** Reads a line of music (see docs/develop/sound.md) over one chord a bar. A line with fewer bars repeats. */
export function parseLine(line: string, chords: readonly (readonly number[])[]): Note[] {
  const bars = parseBars(line);
  if (chords.length % bars.length !== 0)
    throw new Error(`${bars.length} bars do not fit into ${chords.length}: ${line}`);
  const notes: Note[] = [];
  let sounding: Note[] = [];
  for (const [bar, chord] of chords.entries()) {
    const steps = bars[bar % bars.length] ?? [];
    const length = 1 / steps.length;
    for (const [index, step] of steps.entries()) {
      if (step === '-') for (const note of sounding) note.length += length;
      else if (step === '.') sounding = [];
      else {
        const velocity = step === 'o' ? SOFT_VELOCITY : 1;
        sounding = pitches(step, chord).map((midi) => ({ midi, start: bar + index * length, length, velocity }));
        notes.push(...sounding);
      }
    }
  }
  return notes;
}
