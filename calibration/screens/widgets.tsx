import type { ComponentChildren, JSX } from 'preact';
import { playEffect } from '../../renderer/audio/sound.ts';
import { cameraState } from '../../renderer/camera/camera.ts';
import { connected, host, preferences } from '../../renderer/connection/store.ts';
import { sayNotice } from '../../renderer/menus/Notices.tsx';
import { fit } from '../../renderer/stage/fit.ts';
import { words } from '../../renderer/theme/words.ts';
import { WoodenToken } from '../../renderer/ui/bricks.tsx';
import { classes } from '../../renderer/ui/classes.ts';
import { Button, Icon, Slider } from '../../renderer/ui/controls.tsx';
import { Placed } from '../../renderer/ui/Placed.tsx';
import { useSize } from '../../renderer/ui/use-size.ts';
import { isTrackerSilent } from '../../shared/doctor/notices.ts';
import { explain } from '../../shared/doctor/words.ts';
import { distance, type Vec } from '../../shared/geometry.ts';
import type { Shape } from '../../shared/shapes.ts';
import { type Hold, heldFinger, type Rest } from '../solvers/rests.ts';
import {
  draft,
  fillWindow,
  findings,
  goOn,
  holdsCountAnywhere,
  now,
  onTable,
  placeOf,
  placeOfFinger,
  useHold,
  usesCamera,
} from './state.ts';
import css from './wizard.module.css';

const say = words(
  {
    next: 'Next',
    hold: 'Hold',
    anywhere: 'Hold a finger anywhere',
    click: 'Click',
    width: 'Table width, cm',
    silent: 'The tracker has stopped. This step goes on when it is back.',
    disconnected: 'TUMtris is not answering. Nothing has been saved.',
  },
  {
    next: 'Weiter',
    hold: 'Halten',
    anywhere: 'Irgendwo einen Finger halten',
    click: 'Klicken',
    width: 'Tischbreite, cm',
    silent: 'Der Tracker sendet nicht mehr. Dieser Schritt geht weiter, sobald er zurück ist.',
    disconnected: 'TUMtris antwortet nicht. Es wurde nichts gesichert.',
  },
);

const NEXT_HOLD_MS = 900;
const NEXT_RANGE_MM = 60;
export const NEXT_AT: Vec = [0.5, 0.865];

/** The widths that staff can give a table by hand. */
const WIDTHS_CM = { min: 30, max: 250, step: 1 };

/** Says what stops the work, if anything does. */
export function troubleWords(): string | undefined {
  if (!connected.value) return say().disconnected;
  if (!usesCamera()) return isTrackerSilent(host().status.notices) ? say().silent : undefined;
  const { phase } = cameraState.value;
  if (phase === 'off' || phase === 'starting' || phase === 'running') return undefined;
  return sayNotice({ kind: 'camera', trouble: phase });
}

/** The table's notices would cover the step bar and the targets, so each card says what stops the work. */
function Trouble(): JSX.Element | null {
  const trouble = troubleWords();
  return trouble ? (
    <p class={classes(css.finding, css.fault)} role="alert">
      {trouble}
    </p>
  ) : null;
}

/** How far down the table the bar of steps ends, as a share of its height, with a gap. */
const BELOW_BAR = 0.098;

/** A step's words. `at` is in shares of the table, but the card moves down if it would reach under the bar. */
export function Card({
  title,
  at = [0.5, 0.42],
  wide,
  children,
}: {
  title: string;
  at?: Vec;
  wide?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const [card, [, height]] = useSize<HTMLElement>();
  const { zoom } = fit.value;
  const [x, y] = onTable(at);
  return (
    <Placed at={[x, Math.max(y, onTable([0, BELOW_BAR])[1] + (height * zoom) / 2)]} zoom={zoom}>
      <section ref={card} class={classes(css.step, wide && css.wide)} aria-label={title}>
        <h2>{title}</h2>
        {children}
        <Trouble />
      </section>
    </Placed>
  );
}

export function Ring({ progress }: { progress: number }): JSX.Element {
  return (
    <svg class={css.ring} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r={44} />
      <circle r={44} pathLength={1} stroke-dasharray={`${progress} 1`} />
    </svg>
  );
}

/** A place to hold. `at` is in shares of the table. */
export function Target({ at, progress, label }: { at: Vec; progress: number; label: string }): JSX.Element {
  return (
    <Placed at={onTable(at)} zoom={fit.value.zoom}>
      <div class={css.target} role="img" aria-label={label}>
        <Ring progress={progress} />
        <Icon name="target" />
      </div>
    </Placed>
  );
}

/** Shows where a token goes. */
export function TokenSpot({
  shape,
  at,
  angle = 0,
  progress,
}: {
  shape: Shape;
  at: Vec;
  angle?: number;
  progress: number;
}): JSX.Element {
  return (
    <Placed at={onTable(at)} angle={angle} zoom={draft.value.pitchMm / 50}>
      <div class={css.tokenSpot} role="img" aria-label={shape}>
        <WoodenToken shape={shape} />
        <Ring progress={progress} />
      </div>
    </Placed>
  );
}

/** The button that goes to the next step, by a hold, a click or Enter. Until the table is aligned, any hold counts. */
export function Next({
  label = say().next,
  onNext = goOn,
  anywhere = holdsCountAnywhere(),
  holdMs = NEXT_HOLD_MS,
}: {
  label?: string;
  onNext?(isByStrayHold?: boolean): void;
  anywhere?: boolean;
  /** With `Infinity`, no hold counts. */
  holdMs?: number;
}): JSX.Element {
  const isOnButton = (finger: Hold | Rest): boolean =>
    distance(placeOfFinger(finger), onTable(NEXT_AT)) < NEXT_RANGE_MM;
  const progress = useHold(
    (rests) => heldFinger(rests.filter((rest) => anywhere || isOnButton(rest))),
    holdMs,
    (hold) => {
      playEffect('button');
      onNext(!isOnButton(hold));
    },
  );
  return (
    <Placed at={onTable(NEXT_AT)} zoom={fit.value.zoom}>
      <Button class={css.next} first onPress={() => onNext()}>
        <Ring progress={progress} />
        {label}
      </Button>
      <p class={css.nextHint}>{holdMs === Infinity ? say().click : anywhere ? say().anywhere : say().hold}</p>
    </Placed>
  );
}

/** Sets the table's size where no token has measured it. */
export function TableWidth(): JSX.Element {
  const widthCm = Math.round(draft.value.tableMm[0] / 10);
  return (
    <Slider
      label={say().width}
      {...WIDTHS_CM}
      value={widthCm}
      text={`${widthCm}`}
      onChange={(cm) => fillWindow(10 * cm)}
    />
  );
}

export function Line({ good, children }: { good: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <p class={classes(css.line, good ? css.good : css.bad)}>
      <Icon name={good ? 'check' : 'cross'} />
      <span>{children}</span>
    </p>
  );
}

export function Findings({ most }: { most: number }): JSX.Element {
  return (
    <>
      {findings()
        .slice(0, most)
        .map((finding) => {
          const { problem, cure } = explain(finding, preferences.value.language);
          return (
            <p key={finding.kind} class={classes(css.finding, finding.severity === 'fault' && css.fault)}>
              <b>{problem}</b>
              {cure}
            </p>
          );
        })}
    </>
  );
}

const UNSIZED_MM = 14;

/** The live blobs, each in the colour and outline of what the tracking takes it for. */
export function Blobs(): JSX.Element {
  const [width, height] = draft.value.tableMm;
  return (
    <svg class={css.blobs} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {now.value.frames.slice(-4).flatMap(({ points, sender }, frame) =>
        points.map(({ key, at, blob, seenAs = 'masked' }) => {
          const [x, y] = blob?.at ?? placeOf(sender, at);
          const size = blob?.girthMm || UNSIZED_MM;
          return (
            <rect
              key={`${frame} ${key}`}
              class={css[seenAs]}
              x={x - size / 2}
              y={y - size / 2}
              width={size}
              height={size}
              rx={seenAs === 'cube' ? 2 : size}
            />
          );
        }),
      )}
    </svg>
  );
}
