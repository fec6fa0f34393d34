import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { cameraState, cameras, nameOf, readjust, relearn } from '../../renderer/camera/camera.ts';
import { touchesAreAstray } from '../../renderer/input/touch-bridge.ts';
import { markHolds } from '../../renderer/maintenance/realign.ts';
import { fit } from '../../renderer/stage/fit.ts';
import { words } from '../../renderer/theme/words.ts';
import { Button, Icon, Slider } from '../../renderer/ui/controls.tsx';
import { Placed } from '../../renderer/ui/Placed.tsx';
import { CAMERA_SOURCE } from '../../shared/camera/frame.ts';
import type { Thresholds } from '../../shared/camera/tuning.ts';
import { isBlindToWood, NO_SIGHTINGS, updateSightings } from '../solvers/sightings.ts';
import { CameraAdvice } from './CameraAdvice.tsx';
import { CameraViews } from './CameraViews.tsx';
import css from './camera.module.css';
import { chooseCamera, isChosen } from './camera-choice.ts';
import { useCameraWatch } from './camera-watch.ts';
import {
  current,
  draft,
  goOn,
  goTo,
  hasMouse,
  holdsCountAnywhere,
  note,
  now,
  onTable,
  results,
  useFrames,
} from './state.ts';
import { type ThresholdTrial, useThresholdTrial } from './threshold-trial.ts';
import { NEXT_AT, Next, TableWidth } from './widgets.tsx';

const say = words(
  {
    title: 'Camera',
    rate: (fps: string) => `${fps} frames a second`,
    lights: { touch: 'Touch light', shadow: 'Shadow light' },
    locked: 'exposure locked',
    unlocked: 'exposure not lockable',
    thresholds: { contrast: 'Contrast', sharpness: 'Sharpness, %' },
    automatic: 'Auto',
    confirm: 'Touch the table again to keep this value.',
    unlock: 'To use these controls by touch, tap Camera at the top.',
    other: 'Other camera',
    relearn: 'Learn the bare table',
    readjust: 'Reset the exposure',
    fingersOnly: 'Go on with fingers only',
  },
  {
    title: 'Kamera',
    rate: (fps: string) => `${fps} Bilder pro Sekunde`,
    lights: { touch: 'Fingerlicht', shadow: 'Schattenlicht' },
    locked: 'Belichtung fest',
    unlocked: 'Belichtung nicht fixierbar',
    thresholds: { contrast: 'Kontrast', sharpness: 'Schärfe, %' },
    automatic: 'Auto',
    confirm: 'Berühr den Tisch nochmal, damit der Wert bleibt.',
    unlock: 'Tipp oben auf Kamera, um hier per Finger zu bedienen.',
    other: 'Andere Kamera',
    relearn: 'Leeren Tisch lernen',
    readjust: 'Neu belichten',
    fingersOnly: 'Nur mit Fingern weiter',
  },
);

/** `scale` turns a threshold into the whole number that its slider shows. */
const SLIDERS = {
  contrast: { min: 1, max: 128, scale: 1 },
  sharpness: { min: 0, max: 100, scale: 100 },
} as const;
/** The sliders show these until the detector has proposed its own. */
const UNPROPOSED: Required<Thresholds> = { contrast: 30, sharpness: 0.5 };
/** The panel is as wide as the table allows, between these widths before zooming. */
const PANEL = { least: 940, most: 1240, margin: 32 };
/** Staff rest their fingers on the table to try the thresholds, so a hold that counts anywhere must be this long. */
const HOLD_ANYWHERE_MS = 3500;

function Threshold({
  name,
  automatic,
  trial,
}: {
  name: keyof Thresholds;
  automatic: number;
  trial: ThresholdTrial;
}): JSX.Element {
  const { min, max, scale } = SLIDERS[name];
  const chosen = draft.value.camera?.thresholds[name];
  const shown = (value: number): number => Math.round(value * scale);
  const label = say().thresholds[name];
  return (
    <div class={css.threshold}>
      <Slider
        label={label}
        {...{ min, max }}
        step={1}
        value={shown(chosen ?? automatic)}
        text={`${shown(chosen ?? automatic)}`}
        onChange={(value) => trial.set(name, value / scale)}
      />
      <Button
        label={`${label}: ${say().automatic} ${shown(automatic)}`}
        selected={chosen === undefined}
        onPress={() => trial.set(name, undefined)}
      >
        {say().automatic} {shown(automatic)}
      </Button>
    </div>
  );
}

function takeOtherCamera(): void {
  const all = cameras.value;
  chooseCamera(all[(all.findIndex((camera) => isChosen(camera)) + 1) % all.length]);
  goTo('camera');
}

/** If the camera has moved, a finger that only tries the picture would land on a slider. */
function keepOutStrays(event: Event): void {
  if (current.value.isByStrayHold && !event.isTrusted) event.stopPropagation();
}

export function Camera(): JSX.Element {
  const { previews, newest, isAlternating, rateHz, faults } = useCameraWatch();
  const trial = useThresholdTrial();
  const [light, setLight] = useState<'touch' | 'shadow'>('touch');
  const [sightings, setSightings] = useState(NO_SIGHTINGS);
  useFrames((_, tMs) => {
    const rests = now.value.rests.filter(({ sender }) => sender.source === CAMERA_SOURCE);
    setSightings((before) => updateSightings(before, rests, tMs));
  });

  // A finger that rests while the mouse moves a slider is not asking for the marks.
  useLayoutEffect(() => {
    if (hasMouse.value) markHolds.value = null;
  }, [markHolds.value]);

  function finish(isFingersOnly: boolean): void {
    note({ isFingersOnly, isBadlyLit: faults?.some((fault) => fault !== 'slow') });
    goOn();
  }

  const { camera, tableMm, alignments } = draft.value;
  const state = cameraState.value;
  const isRunning = state.phase === 'running';
  const preview = previews[isAlternating ? light : 'steady'];
  const automatic = newest?.inspection.automatic ?? UNPROPOSED;
  const figures = isRunning
    ? `${state.sizePx.join(' × ')}, ${state.locked.includes('exposure') ? say().locked : say().unlocked}`
    : '';
  const roomPx = tableMm[0] / fit.value.zoom - PANEL.margin;
  const zoom = fit.value.zoom * Math.min(1, roomPx / PANEL.least);
  const width = Math.min(PANEL.most, Math.max(PANEL.least, roomPx));
  const anywhere = holdsCountAnywhere();
  const hint = trial.awaitsTouch
    ? say().confirm
    : current.value.isByStrayHold && !touchesAreAstray.value && say().unlock;
  return (
    <>
      <Placed at={onTable([0.5, 0.443])} zoom={zoom}>
        <section
          class={css.panel}
          style={{ width: `${width}px` }}
          aria-label={say().title}
          onPointerDownCapture={keepOutStrays}
        >
          <header>
            <Icon name="camera" />
            <h2>{camera && nameOf(camera)}</h2>
            {rateHz > 0 && <b class={css.rate}>{say().rate(`${isAlternating ? '2 × ' : ''}${Math.round(rateHz)}`)}</b>}
            {isAlternating &&
              (['touch', 'shadow'] as const).map((name) => (
                <Button key={name} selected={name === light} onPress={() => setLight(name)}>
                  {say().lights[name]}
                </Button>
              ))}
            {hasMouse.value && cameras.value.some((other) => !isChosen(other)) && (
              <Button onPress={takeOtherCamera}>{say().other}</Button>
            )}
          </header>
          <CameraViews
            preview={preview}
            contrast={camera?.thresholds.contrast ?? automatic.contrast}
            figures={figures}
          />
          <div class={css.sliders}>
            <Threshold name="contrast" automatic={automatic.contrast} trial={trial} />
            <Threshold name="sharpness" automatic={automatic.sharpness} trial={trial} />
            {alignments.length === 0 && <TableWidth />}
          </div>
          <CameraAdvice {...{ isRunning, faults, sightings }} />
        </section>
      </Placed>
      <Placed at={onTable(NEXT_AT)} zoom={zoom}>
        <div class={css.actions} onPointerDownCapture={keepOutStrays}>
          <Button icon="erase" disabled={!isRunning} onPress={() => relearn()}>
            {say().relearn}
          </Button>
          <Button icon="again" disabled={!isRunning} onPress={() => readjust()}>
            {say().readjust}
          </Button>
          {hint && <p>{hint}</p>}
          {isBlindToWood(sightings) && (
            <Button look="gold" icon="next" onPress={() => finish(true)}>
              {say().fingersOnly}
            </Button>
          )}
        </div>
      </Placed>
      <Next
        onNext={() => finish(!!results.value.isFingersOnly && !sightings.hasWood)}
        anywhere={anywhere}
        holdMs={anywhere ? (hasMouse.value ? Infinity : HOLD_ANYWHERE_MS) : undefined}
      />
    </>
  );
}
