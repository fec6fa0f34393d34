// Sticks and Stones on a phone: over the camera's picture, or on a flat view.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SeatView } from '../../../../shared/games/sticks-and-stones/seat-view.ts';
import type { SticksEvent } from '../../../../shared/games/sticks-and-stones/state.ts';
import { classes, type GuestView, type GuestViewProps, seatColour } from '../../../game-kit/index.ts';
import { verdict } from '../verdict.ts';
import { Advice, Searching, ToastLine } from './Advice.tsx';
import { BuildControls, FightControls } from './Controls.tsx';
import { PhoneContext } from './context.ts';
import { listenToFingers } from './fingers.ts';
import { Players } from './Players.tsx';
import css from './phone.module.css';
import { createPhone, isPlaying, runPhone } from './phone.ts';
import { Meter, Mosaic, SweepControls } from './Sweep.tsx';
import { runStage } from './stage.ts';
import { Teacher } from './Teacher.tsx';

function Page({ guest, paused, connected }: GuestViewProps<SeatView, SticksEvent>): JSX.Element {
  const [, redraw] = useState({});
  const [phone] = useState(() => createPhone(guest, () => redraw({})));
  const [canvas, free] = [useRef<HTMLCanvasElement>(null), useRef<HTMLDivElement>(null)];
  phone.isHalted = paused || !connected;
  useEffect(() => {
    if (!canvas.current || !free.current) return;
    const undos = [
      runPhone(phone),
      runStage(phone, canvas.current, free.current),
      listenToFingers(phone, canvas.current),
    ];
    return () => {
      for (const undo of undos) undo();
    };
  }, [phone, canvas, free]);

  const { viewfinder, prediction, toast } = phone;
  const { mode, status, sweep } = viewfinder;
  const isBuilding = prediction.state.phase === 'building';
  const Controls = mode === 'sweep' ? SweepControls : isBuilding ? BuildControls : FightControls;
  return (
    <PhoneContext value={{ phone }}>
      <div
        class={classes(css.phone, !isBuilding && isPlaying(phone) && css.ownTurn)}
        style={{ '--accent': seatColour(guest.seat) }}
        data-camera={mode === 'follow' ? status : mode}
      >
        <canvas ref={canvas} class={css.canvas} />
        {mode === 'sweep' ? <Meter /> : !isBuilding && <Players state={prediction.state} own={guest.seat} />}
        <div ref={free} class={classes(css.free, phone.isAdviceLow && css.low)}>
          <Advice />
          {mode === 'follow' && (status === 'lost' || status === 'searching') && (
            <Searching isLost={status === 'lost'} />
          )}
          {sweep?.preview && <Mosaic picture={sweep.preview} />}
          {toast && <ToastLine key={toast.id} toast={toast} />}
        </div>
        <Controls />
        <Teacher />
      </div>
    </PhoneContext>
  );
}

export const guestView: GuestView<SeatView, SticksEvent> = { Page, verdict };
