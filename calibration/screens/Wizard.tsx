import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { leave } from '../../renderer/flow/flow.ts';
import { fit, isCalibrating } from '../../renderer/stage/fit.ts';
import { words } from '../../renderer/theme/words.ts';
import { classes } from '../../renderer/ui/classes.ts';
import { Button } from '../../renderer/ui/controls.tsx';
import { Placed } from '../../renderer/ui/Placed.tsx';
import stage from '../../renderer/ui/stage.module.css';
import { Align, BAR_Y } from './Align.tsx';
import { Camera } from './Camera.tsx';
import { Check } from './Check.tsx';
import { Connect } from './Connect.tsx';
import { Empty } from './Empty.tsx';
import { Measure } from './Measure.tsx';
import { Sweep } from './Sweep.tsx';
import { beginTrial, current, goTo, hasMouse, onTable, type Step, steps } from './state.ts';
import { Thresholds } from './Thresholds.tsx';
import { Blobs } from './widgets.tsx';
import css from './wizard.module.css';

const say = words(
  {
    connect: 'Connect',
    camera: 'Camera',
    empty: 'Empty',
    align: 'Align',
    measure: 'Measure',
    thresholds: 'Sizes',
    sweep: 'Sweep',
    check: 'Check',
    cancel: 'Cancel',
  },
  {
    connect: 'Verbinden',
    camera: 'Kamera',
    empty: 'Leer',
    align: 'Ausrichten',
    measure: 'Messen',
    thresholds: 'Größen',
    sweep: 'Wischen',
    check: 'Prüfen',
    cancel: 'Abbrechen',
  },
);

const SCREENS: Record<Step, () => JSX.Element> = {
  connect: Connect,
  camera: Camera,
  empty: Empty,
  align: Align,
  measure: Measure,
  thresholds: Thresholds,
  sweep: Sweep,
  check: Check,
};

export function Wizard(): JSX.Element {
  useLayoutEffect(() => {
    isCalibrating.value = true;
    const endTrial = beginTrial();
    const onInput = ({ isTrusted }: Event): void => {
      hasMouse.value ||= isTrusted;
    };
    const closed = new AbortController();
    for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, onInput, { signal: closed.signal });
    return () => {
      closed.abort();
      endTrial();
      isCalibrating.value = false;
    };
  }, []);
  const { step, turn } = current.value;
  const Screen = SCREENS[step];
  return (
    <div class={classes(stage.veil, css.wizard)}>
      {step !== 'camera' && <Blobs />}
      <Screen key={turn} />
      <Placed at={onTable([0.5, step === 'align' ? BAR_Y : 0.055])} zoom={fit.value.zoom}>
        <nav class={css.steps}>
          {steps().map((name) => (
            <Button key={name} selected={name === step} onPress={() => goTo(name)}>
              {say()[name]}
            </Button>
          ))}
          <Button icon="cross" label={say().cancel} escape onPress={() => leave('home')} />
        </nav>
      </Placed>
    </div>
  );
}
