// The scan's screen, over the camera's picture.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { classes, playEffect, type SweepProgress } from '../../../game-kit/index.ts';
import { Pad } from './Controls.tsx';
import { usePhone } from './context.ts';
import controls from './controls.module.css';
import { send, setCamera } from './phone.ts';
import css from './sweep.module.css';
import { say } from './text.ts';

/** The other screens hear this often how far the sweep has got. */
const REPORT_MS = 600;
const WHOLE_BUZZ_MS = 80;

export function Meter(): JSX.Element {
  const phone = usePhone();
  const { viewfinder, guest } = phone;
  const percent = Math.round(100 * (viewfinder.sweep?.coverage ?? 0));
  const isWhole = viewfinder.sweep?.advice === 'whole';
  useEffect(() => {
    const timer = setInterval(
      () => send(phone, { type: 'sweep', coverage: viewfinder.sweep?.coverage ?? 0 }),
      REPORT_MS,
    );
    return () => clearInterval(timer);
  }, [phone, viewfinder]);
  useEffect(() => {
    if (!isWhole) return;
    guest.vibrate(WHOLE_BUZZ_MS);
    playEffect('reward');
  }, [isWhole, guest]);
  return (
    <label class={classes(css.meter, isWhole && css.whole)}>
      <progress max={100} value={percent} aria-label={say().meter} />
      {percent}%
    </label>
  );
}

/** The board as far as it has been seen, from straight ahead. */
export function Mosaic({ picture }: { picture: NonNullable<SweepProgress['preview']> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, data } = picture;
  useEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [data, width, height]);
  return <canvas ref={canvas} class={css.mosaic} width={width} height={height} />;
}

export function SweepControls(): JSX.Element {
  const phone = usePhone();
  const { viewfinder, prediction } = phone;
  const { pads } = say();
  const isBusy = viewfinder.status !== 'searching';
  const isDone = !isBusy && viewfinder.sweep?.advice === 'whole';
  return (
    <div class={controls.controls}>
      <Pad
        icon="cross"
        text={pads.cancel}
        onPress={() => setCamera(phone, prediction.state.board ? 'follow' : 'off')}
      />
      <Pad icon="again" text={pads.restart} disabled={isBusy} onPress={() => setCamera(phone, 'sweep')} />
      <Pad icon="check" text={pads.done} look={isDone && 'next'} disabled={!isDone} onPress={viewfinder.finishSweep} />
    </div>
  );
}
