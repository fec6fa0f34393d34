// A part of the table on the phone, drawn by the game's own screen. A finger on it is the seat's finger on the table.
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameState } from '../../shared/game-kit/game.ts';
import { type Area, uprightArea } from '../../shared/game-kit/sheet.ts';
import { clamp, distance, type Pose, scale, type Vec } from '../../shared/geometry.ts';
import { Callouts } from '../game-kit/Callouts.tsx';
import type { Controller } from '../game-kit/controller.ts';
import { GuestStage } from '../game-kit/GuestStage.tsx';
import type { Guest } from '../game-kit/guest.ts';
import { pictureAngle } from '../game-kit/guest-picture.ts';
import { type GameScreen, seatAngleOf } from '../game-kit/screen.ts';
import css from './controller.module.css';
import { type Framing, frame, toTableMm } from './mapping.ts';
import { type TableTouch, touchTable } from './touch.ts';

/** A thumb rolls this far in a tap. On the table that would be a drag, so smaller moves are not passed on. */
const TAP_SLOP_PX = 8;
/** More fingers than this are a palm. */
const MAX_FINGERS = 3;

export interface PictureProps {
  guest: Guest<GameState>;
  state: GameState;
  controller: Controller;
  screen: GameScreen;
  /** Whether the picture may lie on its side. Beside arrows it may not, as they would point the wrong way. */
  mayTurn: boolean;
}

interface Finger {
  touch: TableTouch;
  /** Null once it has left the place where it landed. */
  landedPx: Vec | null;
  /** From the picture's middle. */
  atPx: Vec;
}

function wholeTable({ screen, state, guest }: PictureProps): Pose & Area {
  const { sizeMm } = state.setup.table;
  const pose = { at: scale(sizeMm, 0.5), angle: seatAngleOf(screen, state, guest.seat) };
  return { ...pose, size: uprightArea(pose, sizeMm).size };
}

/** Takes the touches, and rings each at once, as the table's answer comes a round trip later. */
function Fingers({ guest, framing }: { guest: Guest<GameState>; framing: Framing }): JSX.Element {
  const fingers = useRef(new Map<number, Finger>()).current;
  const [, redraw] = useState({});

  function offsetOf({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Vec {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return [clamp(clientX - left, 0, width) - width / 2, clamp(clientY - top, 0, height) - height / 2];
  }

  function land(event: TargetedPointerEvent<HTMLElement>): void {
    if (fingers.size >= MAX_FINGERS) return;
    const atPx = offsetOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { touch: touchTable(guest, toTableMm(framing, atPx)), landedPx: atPx, atPx });
    redraw({});
  }

  function move(event: TargetedPointerEvent<HTMLElement>): void {
    const finger = fingers.get(event.pointerId);
    const atPx = offsetOf(event);
    if (!finger || (finger.landedPx && distance(finger.landedPx, atPx) < TAP_SLOP_PX)) return;
    Object.assign(finger, { landedPx: null, atPx });
    finger.touch.move(toTableMm(framing, atPx));
    redraw({});
  }

  function lift(pointerId: number, phase: 'up' | 'cancel'): void {
    fingers.get(pointerId)?.touch.end(phase);
    fingers.delete(pointerId);
    redraw({});
  }

  // When the phone is turned, the table is no longer where the fingers were.
  useEffect(() => () => [...fingers.keys()].forEach((pointerId) => void lift(pointerId, 'cancel')), [framing.angle]);

  return (
    <div
      class={css.fingers}
      onPointerDown={land}
      onPointerMove={move}
      onPointerUp={({ pointerId }) => lift(pointerId, 'up')}
      onPointerCancel={({ pointerId }) => lift(pointerId, 'cancel')}
    >
      {[...fingers].map(([id, { atPx }]) => (
        <i key={id} data-finger style={{ translate: `${atPx[0]}px ${atPx[1]}px` }} />
      ))}
    </div>
  );
}

function Framed({ guest, state, screen, framing }: PictureProps & { framing: Framing }): JSX.Element {
  const { at, angle, size, pxPerMm } = framing;
  const { table, seed } = state.setup;
  useLayoutEffect(() => {
    pictureAngle.value = angle;
  }, [angle]);
  const transform = `scale(${pxPerMm}) rotate(${-angle}rad) translate(${-at[0]}px, ${-at[1]}px)`;
  return (
    <div class={css.picture} style={{ width: `${size[0] * pxPerMm}px`, height: `${size[1] * pxPerMm}px` }} data-picture>
      <div
        aria-hidden="true"
        class={css.table}
        style={{ width: `${table.sizeMm[0]}px`, height: `${table.sizeMm[1]}px`, transform }}
      >
        <GuestStage
          guest={guest}
          createView={screen.createView}
          onTable={{ table, pxPerMm, sheet: screen.sheet?.(state) }}
        />
        <screen.Hud key={seed} state={state} />
        <Callouts />
      </div>
      <Fingers guest={guest} framing={framing} />
    </div>
  );
}

export function Picture(props: PictureProps): JSX.Element {
  const { controller, state, guest, mayTurn } = props;
  const box = useRef<HTMLDivElement>(null);
  const [boxPx, setBoxPx] = useState<Vec | null>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setBoxPx([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const area = controller.area?.(state, guest.seat) ?? wholeTable(props);
  return (
    <div ref={box} class={css.box}>
      {boxPx && <Framed {...props} framing={frame(area, boxPx, mayTurn)} />}
    </div>
  );
}
