import { INSTRUMENTS } from './instruments.ts';
import { type Note, parseBars, parseLine, parsePitch } from './notation.ts';
import type { EffectScore, ThemeScore, Track } from './score.ts';
import { addInto, type Instrument, longestReleaseS, renderNote, SAMPLE_RATE_HZ, toSamples } from './synth.ts';

const MUSIC_DB = -24;
/** The tension layers are louder by this much, so that their entry is noticed. */
const LAYERS_DB = 3;
const LOUDEST_EFFECT_DB = -16;
const MOMENT_S = 0.1;
/** Loudness is measured above this frequency, as ears and small speakers make little of lower ones. */
const LOUDNESS_FLOOR_HZ = 120;
const ECHOES = 2;
const ECHO_PAN = 0.7;
const REVERB_TAIL_S = 1.4;
const REVERB_DAMPING = 0.45;
const REVERB_GAIN = 0.16;
/** The delays of the reverb, in samples. They are primes, so that the reflections do not pile up into a pitch. */
const REVERB_DELAYS = [557, 661, 773, 887, 1009, 1123];
const DIFFUSER_DELAYS = [113, 41, 173];
/** Added to every delay of the right channel's reverb, to widen it. */
const REVERB_SPREAD = 14;

function fromDb(db: number): number {
  return 10 ** (db / 20);
}

/** Measures the RMS level above the bass, over the whole sound and over its loudest moment. */
export function loudness(samples: Float32Array): { mean: number; loudest: number } {
  const moment = toSamples(MOMENT_S);
  const follow = 1 - Math.exp((-2 * Math.PI * LOUDNESS_FLOOR_HZ) / SAMPLE_RATE_HZ);
  let bass = 0;
  let total = 0;
  let recent = 0;
  let most = 0;
  for (let i = 0; i < samples.length; i++) {
    const heard = (samples[i] ?? 0) - bass;
    bass += follow * heard;
    total += heard * heard;
    recent += (heard * heard - recent) / moment;
    if (recent > most) most = recent;
  }
  return { mean: Math.sqrt(total / samples.length), loudest: Math.sqrt(most) };
}

function scaled(samples: Float32Array, gain: number): Float32Array {
  const out = new Float32Array(samples.length);
  addInto(out, samples, 0, gain);
  return out;
}

/** Returns only the reverb of `dry`, with its tail. It is made by damped comb filters and then all-pass filters. */
function reverberate(dry: Float32Array, spread: number): Float32Array {
  const wet = new Float32Array(dry.length + toSamples(REVERB_TAIL_S));
  for (const delay of REVERB_DELAYS) {
    const line = new Float32Array(delay + spread);
    const feedback = fromDb((-60 * line.length) / toSamples(REVERB_TAIL_S));
    let damped = 0;
    for (let i = 0, at = 0; i < wet.length; i++, at = at + 1 === line.length ? 0 : at + 1) {
      const delayed = line[at] ?? 0;
      damped = delayed + (damped - delayed) * REVERB_DAMPING;
      line[at] = (i < dry.length ? (dry[i] ?? 0) : 0) + damped * feedback;
      wet[i] = (wet[i] ?? 0) + delayed * REVERB_GAIN;
    }
  }
  for (const delay of DIFFUSER_DELAYS) {
    const line = new Float32Array(delay + spread);
    for (let i = 0, at = 0; i < wet.length; i++, at = at + 1 === line.length ? 0 : at + 1) {
      const delayed = line[at] ?? 0;
      const fed = (wet[i] ?? 0) + delayed / 2;
      line[at] = fed;
      wet[i] = delayed - fed / 2;
    }
  }
  return wet;
}

function perform(out: Float32Array, instrument: Instrument, notes: Note[], barS: number, gain: number): void {
  const rendered = new Map<string, Float32Array>();
  for (const { midi, start, length, velocity } of notes) {
    const key = `${midi} ${length}`;
    const note = rendered.get(key) ?? renderNote(instrument, midi, length * barS);
    rendered.set(key, note);
    addInto(out, note, toSamples(start * barS), velocity * gain);
  }
}

function chordsOf(section: string): number[][] {
  return parseBars(section).map((chord) => chord.map(parsePitch));
}

function renderLayer(score: ThemeScore, tracks: Track[], channelCount: 1 | 2): Float32Array[] {
  const a = chordsOf(score.chords.a);
  const b = chordsOf(score.chords.b);
  const silence = (): Float32Array => new Float32Array(toSamples((a.length + b.length) * score.barS));
  const channels = Array.from({ length: channelCount }, silence);
  const reverb = silence();
  const place = (samples: Float32Array, at: number, gain: number, pan: number): void => {
    for (const [side, channel] of channels.entries()) {
      addInto(channel, samples, at, channelCount === 1 ? gain : gain * Math.sqrt(side ? 1 + pan : 1 - pan));
    }
  };
  for (const track of tracks) {
    const dry = silence();
    const sectionB = parseLine(track.b ?? track.a, b).map((note) => ({ ...note, start: note.start + a.length }));
    perform(dry, INSTRUMENTS[track.instrument], [...parseLine(track.a, a), ...sectionB], score.barS, 1);
    const gain = fromDb(track.db) / loudness(dry).loudest;
    place(dry, 0, gain, track.pan ?? 0);
    for (let n = 1; track.echo && n <= ECHOES; n++) {
      place(dry, toSamples(n * score.echoBars * score.barS), gain * track.echo ** n, ECHO_PAN * (-1) ** n);
    }
    if (track.reverb) addInto(reverb, dry, 0, gain * track.reverb);
  }
  for (const [side, channel] of channels.entries()) addInto(channel, reverberate(reverb, side * REVERB_SPREAD), 0, 1);
  return channels;
}

/** Renders one turn of the loop in four channels: base left, base right, drive, peak. */
export function renderTheme(score: ThemeScore): Float32Array[] {
  const base = renderLayer(score, score.base, 2);
  const gain = (fromDb(MUSIC_DB) * Math.SQRT2) / Math.hypot(...base.map((channel) => loudness(channel).mean));
  const layers = [score.drive, score.peak].flatMap((tracks) => renderLayer(score, tracks, 1));
  return [...base.map((side) => scaled(side, gain)), ...layers.map((layer) => scaled(layer, gain * fromDb(LAYERS_DB)))];
}

export function renderEffect({ db, barS, reverb, ...score }: EffectScore): Float32Array {
  const lines = score.lines.map(([name, line, gain = 1]) => ({ instrument: INSTRUMENTS[name], line, gain }));
  const tailS =
    Math.max(...lines.map(({ instrument }) => longestReleaseS(instrument))) + (reverb ? REVERB_TAIL_S / 2 : 0);
  // The spare sample absorbs rounding, so that no tail wraps round to the start.
  const out = new Float32Array(toSamples(barS + tailS) + 1);
  for (const { instrument, line, gain } of lines) perform(out, instrument, parseLine(line, [[]]), barS, gain);
  if (reverb) addInto(out, reverberate(out, 0).subarray(0, out.length), 0, reverb);
  return scaled(out, fromDb(LOUDEST_EFFECT_DB + db) / loudness(out).loudest);
}
