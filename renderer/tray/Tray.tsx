import { signal } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect } from 'preact/hooks';
import { add, distance, type Pose, QUARTER_TURN, scale, sub, type Vec } from '../../shared/geometry.ts';
import { SHAPES, type Shape } from '../../shared/shapes.ts';
import { tellHost } from '../connection/link.ts';
import { host, shown } from '../connection/store.ts';
import type { TrayContent } from '../game-kit/screen.ts';
import { screenOf } from '../games/list.ts';
import { fit, pointerMm, TRAY_WIDTH } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { WoodenToken } from '../ui/bricks.tsx';
import { Placed } from '../ui/Placed.tsx';
import css from './tray.module.css';

const say = words(
  {
    title: 'Wooden tokens',
    bare: 'Mouse and keys',
    drag: 'Drag one onto the table.',
    turn: 'Turn it with the wheel, a right click or R. Let go to lift it.',
    token: (shape: Shape) => `${shape} token`,
  },
  {
    title: 'Holzsteine',
    bare: 'Maus und Tasten',
    drag: 'Zieh einen auf den Tisch.',
    turn: 'Drehen mit Mausrad, Rechtsklick oder R. Loslassen hebt ihn ab.',
    token: (shape: Shape) => `${shape}-Stein`,
  },
);

/** Where each token rests, from the tray's top left corner. */
const RESTS: Record<Shape, Vec> = {
  I: [160, 158],
  T: [88, 275],
  O: [232, 266],
  S: [88, 392],
  Z: [232, 392],
  J: [80, 527],
  L: [240, 527],
};
const REST_ZOOM = 0.8;
/** Wheel events that follow each other this closely count as one, as a trackpad sends many for one stroke. */
const WHEEL_PAUSE_MS = 160;
/** On a touch screen, a second finger this near a carried token turns it. */
const TURN_REACH_MM = 220;
const RIGHT_BUTTON = 2;

interface Carried extends Pose {
  pointerId: number;
  /** The offset from the pointer to the token's middle. */
  offset: Vec;
}

const carried = signal<Partial<Record<Shape, Carried>>>({});

function setCarried(shape: Shape, token: Carried | undefined): void {
  carried.value = { ...carried.value, [shape]: token };
  tellHost({ type: 'carry', shape, pose: token ? { at: token.at, angle: token.angle } : null });
}

/** Returns whether any token was turned. */
function turnCarried(quarters: number, which: (token: Carried) => boolean = () => true): boolean {
  let turned = false;
  for (const shape of SHAPES) {
    const token = carried.value[shape];
    if (!token || !which(token)) continue;
    setCarried(shape, { ...token, angle: token.angle + quarters * QUARTER_TURN });
    turned = true;
  }
  return turned;
}

function bindTurning(): () => void {
  const binding = new AbortController();
  const options = { signal: binding.signal, capture: true };
  let wheelMs = 0;
  const onWheel = ({ deltaY, timeStamp }: WheelEvent): void => {
    if (deltaY !== 0 && timeStamp - wheelMs > WHEEL_PAUSE_MS && turnCarried(Math.sign(deltaY))) wheelMs = timeStamp;
  };
  const onFinger = (event: PointerEvent): void => {
    if (turnCarried(1, ({ at }) => distance(at, pointerMm(event)) < TURN_REACH_MM)) event.stopPropagation();
  };
  window.addEventListener('wheel', onWheel, options);
  window.addEventListener('pointerdown', onFinger, options);
  window.addEventListener('keydown', ({ key }) => key.toLowerCase() === 'r' && turnCarried(1), options);
  return () => binding.abort();
}

function TrayToken({ shape }: { shape: Shape }): JSX.Element {
  const { table } = host();
  const rest = add([table.sizeMm[0], 0], scale(RESTS[shape], fit.value.trayZoom));
  const token = carried.value[shape];
  useEffect(() => () => setCarried(shape, undefined), []);

  function pickUp(event: TargetedPointerEvent<HTMLElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    setCarried(shape, { pointerId: event.pointerId, at: rest, angle: 0, offset: sub(rest, pointerMm(event)) });
  }

  function move(event: PointerEvent): void {
    const held = carried.value[shape];
    if (held?.pointerId !== event.pointerId) return;
    // A second mouse button arrives as a move, not as a down.
    const turned = event.button === RIGHT_BUTTON && event.buttons & RIGHT_BUTTON ? QUARTER_TURN : 0;
    setCarried(shape, { ...held, at: add(pointerMm(event), held.offset), angle: held.angle + turned });
  }

  function lift({ pointerId }: PointerEvent): void {
    if (carried.value[shape]?.pointerId === pointerId) setCarried(shape, undefined);
  }

  return (
    <Placed at={token?.at ?? rest} class={token ? css.carried : css.resting}>
      <div
        role="img"
        aria-label={say().token(shape)}
        style={{
          rotate: `${token?.angle ?? 0}rad`,
          scale: `${token ? table.pitchMm / 50 : REST_ZOOM * fit.value.trayZoom}`,
        }}
        onPointerDown={pickUp}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
      >
        <WoodenToken shape={shape} />
      </div>
    </Placed>
  );
}

/** What the game that people are playing wants in the tray. */
function contentOfGame(): TrayContent | undefined {
  const snapshot = shown.value;
  if (snapshot?.purpose !== 'game' && snapshot?.purpose !== 'lesson') return undefined;
  return screenOf(snapshot.state.setup.mode)?.tray?.(snapshot.state);
}

/** Stands in for real tokens on a desktop. Their cubes go through the host's tracking all the same. */
export function Tray(): JSX.Element {
  useEffect(bindTurning, []);
  const [widthMm, heightMm] = host().table.sizeMm;
  const zoom = fit.value.trayZoom;
  const content = contentOfGame();
  const shapes = content ? (content.shapes ?? []) : SHAPES;
  return (
    <>
      <Placed at={[widthMm + (TRAY_WIDTH * zoom) / 2, heightMm / 2]} zoom={zoom}>
        <aside class={css.tray} data-bare={shapes.length === 0 || undefined}>
          <h2>{shapes.length > 0 ? say().title : say().bare}</h2>
          <p>
            {content?.hint ?? (
              <>
                <b>{say().drag}</b> {say().turn}
              </>
            )}
          </p>
        </aside>
      </Placed>
      {shapes.map((shape) => (
        <TrayToken key={shape} shape={shape} />
      ))}
    </>
  );
}
