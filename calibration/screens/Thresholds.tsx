import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { playEffect } from '../../renderer/audio/sound.ts';
import { words } from '../../renderer/theme/words.ts';
import { classes } from '../../renderer/ui/classes.ts';
import { Slider } from '../../renderer/ui/controls.tsx';
import type { RawFrame } from '../../shared/tracking/raw.ts';
import { distinctPoints } from '../solvers/sightings.ts';
import {
  addToSample,
  CLASSES,
  type Class,
  createSample,
  propose,
  RANGES,
  type Sample,
  type Thresholds as Values,
} from '../solvers/thresholds.ts';
import { draft, note, now, results, revise, useFrames } from './state.ts';
import { Card, Line, Next, Ring } from './widgets.tsx';
import css from './wizard.module.css';

const say = words(
  {
    ask: {
      finger: 'Draw circles with one fingertip',
      cube: 'Slide one token about',
      object: 'Lay your palm flat on the table',
    },
    clear: 'Take everything off the table',
    tune: 'Sizes and times',
    names: { finger: 'Fingers', cube: 'Cubes', object: 'Palms' },
    overlap: (a: string, b: string) =>
      `${a} and ${b.toLowerCase()} overlap in size, so some will be mistaken. Even out the light, or change the threshold for blobs.`,
    noSizes: 'The tracker sends no sizes, so only the fit and the times were proposed.',
    sliders: {
      fingerBelowCubes: 'Finger up to, mm',
      objectAboveCubes: 'Cube up to, mm',
      fitPitches: 'Fit within, mm',
      tokenHoldMs: 'Keep token, ms',
      touchHoldMs: 'Keep touch, ms',
    },
    skip: 'Skip',
  },
  {
    ask: {
      finger: 'Zieh Kreise mit einer Fingerspitze',
      cube: 'Schieb einen Stein umher',
      object: 'Leg die Hand flach auf den Tisch',
    },
    clear: 'Nimm alles vom Tisch',
    tune: 'Größen und Zeiten',
    names: { finger: 'Finger', cube: 'Würfel', object: 'Hände' },
    overlap: (a: string, b: string) =>
      `${a} und ${b} überlappen in der Größe und werden teils verwechselt. Licht ausgleichen oder die Schwelle für Flecken ändern.`,
    noSizes: 'Der Tracker sendet keine Größen; vorgeschlagen sind nur Passung und Zeiten.',
    sliders: {
      fingerBelowCubes: 'Finger bis, mm',
      objectAboveCubes: 'Würfel bis, mm',
      fitPitches: 'Passung, mm',
      tokenHoldMs: 'Stein halten, ms',
      touchHoldMs: 'Finger halten, ms',
    },
    skip: 'Ohne',
  },
);

const SAMPLE_FRAMES = 120;
const EMPTY_FOR_MS = 300;
const AXIS_CUBES = 4;
const BINS = 60;
/** A table of at least this width for its height has room for the sliders in two columns, and needs them so. */
const TWO_COLUMNS_ASPECT = 1.3;

function Histogram({ samples }: { samples: Record<Class, Sample> }): JSX.Element {
  const { cubeMm, fingerBelowCubes, objectAboveCubes } = draft.value;
  const xOf = (girthMm: number): number => Math.min(BINS - 0.5, (girthMm / cubeMm / AXIS_CUBES) * BINS);
  const live = now.value.frames.at(-1)?.points ?? [];
  return (
    <figure class={css.histogram}>
      <svg viewBox={`0 0 ${BINS} 10`} aria-hidden="true">
        {CLASSES.flatMap((kind) => {
          const counts: number[] = Array(BINS).fill(0);
          for (const bin of samples[kind].girthsMm.map(xOf).map(Math.floor)) counts[bin] = (counts[bin] ?? 0) + 1;
          const heights = counts.map((count) => 8 * Math.sqrt(count / Math.max(1, ...counts)));
          return heights.map(
            (height, bin) =>
              height > 0 && (
                <rect
                  key={`${kind} ${bin}`}
                  class={css[kind]}
                  x={bin + 0.1}
                  y={9 - height}
                  width={0.8}
                  height={height}
                />
              ),
          );
        })}
        {[fingerBelowCubes, objectAboveCubes].map((limit, index) => (
          <rect key={index} class={css.limit} x={xOf(limit * cubeMm) - 0.1} width={0.2} height={10} />
        ))}
        {live.map(
          ({ key, blob, seenAs }) =>
            !!blob?.girthMm && (
              <circle key={key} class={seenAs && css[seenAs]} cx={xOf(blob.girthMm)} cy={9.5} r={0.45} />
            ),
        )}
      </svg>
      <figcaption>
        <span>0</span>
        {CLASSES.map((kind) => (
          <b key={kind} class={css[kind]}>
            {say().names[kind]}
          </b>
        ))}
        <span>{AXIS_CUBES * cubeMm} mm</span>
      </figcaption>
    </figure>
  );
}

function Sliders(): JSX.Element {
  const { cubeMm, pitchMm } = draft.value;
  const units: Record<keyof Values, number> = {
    fingerBelowCubes: cubeMm,
    objectAboveCubes: cubeMm,
    fitPitches: pitchMm,
    tokenHoldMs: 1,
    touchHoldMs: 1,
  };
  return (
    <>
      {(Object.keys(RANGES) as (keyof Values)[]).map((name) => (
        <Slider
          key={name}
          label={say().sliders[name]}
          {...RANGES[name]}
          value={draft.value[name]}
          text={`${Math.round(draft.value[name] * units[name])}`}
          onChange={(value) => revise({ [name]: value })}
        />
      ))}
    </>
  );
}

/** Adds the other light's blobs to a frame of the camera, as a hand shows under one light and its tips under the other. */
function underBothLights(frame: RawFrame): RawFrame {
  const others = now.value.cameraFrames.filter(({ stream, kind }) => stream !== frame.stream && kind === frame.kind);
  return frame.dialect === 'camera' ? { ...frame, points: distinctPoints([frame, ...others]) } : frame;
}

export function Thresholds(): JSX.Element {
  const samples = useRef({ finger: createSample(), cube: createSample(), object: createSample() }).current;
  const busyMs = useRef(now.value.tMs);
  const [{ index, isClear }, setStage] = useState({ index: 0, isClear: false });
  const asked = CLASSES.filter((name) => name !== 'cube' || !results.value.isFingersOnly);
  const kind = asked[index];

  function nextClass(): void {
    if (index === asked.length - 1) {
      const { thresholds, overlaps } = propose(samples, draft.value);
      revise(thresholds);
      note({ overlaps });
    }
    setStage({ index: index + 1, isClear: false });
  }

  function skip(): void {
    // Discard the sample, which may hold the finger that pressed Skip.
    if (kind) samples[kind] = createSample();
    nextClass();
  }

  useFrames((frames, tMs) => {
    if (!kind) return;
    if (frames.some(({ points }) => points.some(({ blob }) => blob))) busyMs.current = tMs;
    if (!isClear && tMs - busyMs.current >= EMPTY_FOR_MS) setStage({ index, isClear: true });
    for (const frame of isClear ? frames : []) addToSample(samples[kind], kind, underBothLights(frame), draft.value);
    if (samples[kind].frames < SAMPLE_FRAMES) return;
    playEffect('reward');
    nextClass();
  });

  if (kind) {
    return (
      <>
        <Card title={isClear ? say().ask[kind] : say().clear} at={[0.5, 0.3]} wide>
          <Histogram samples={samples} />
          <Ring progress={samples[kind].frames / SAMPLE_FRAMES} />
        </Card>
        <Next key={kind} label={say().skip} onNext={skip} />
      </>
    );
  }
  const { names } = say();
  return (
    <>
      <Card title={say().tune} at={[0.5, 0.445]} wide>
        <Histogram samples={samples} />
        <div
          class={classes(
            css.sliders,
            draft.value.tableMm[0] >= TWO_COLUMNS_ASPECT * draft.value.tableMm[1] && css.twoColumns,
          )}
        >
          <Sliders />
        </div>
        {results.value.overlaps?.slice(0, 1).map((smaller) => (
          <Line key={smaller} good={false}>
            {say().overlap(names[smaller], names[smaller === 'finger' ? 'cube' : 'object'])}
          </Line>
        ))}
        {samples.cube.frames > 0 && samples.cube.girthsMm.length === 0 && <p>{say().noSizes}</p>}
      </Card>
      <Next />
    </>
  );
}
