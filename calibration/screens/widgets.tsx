import type { ComponentChildren, JSX } from 'preact';
import { playEffect } from '../../renderer/audio/sound.ts';
import { connected, host, preferences } from '../../renderer/connection/store.ts';
import { fit } from '../../renderer/stage/fit.ts';
import { words } from '../../renderer/theme/words.ts';
import { WoodenToken } from '../../renderer/ui/bricks.tsx';
import { classes } from '../../renderer/ui/classes.ts';
import { Button, Icon } from '../../renderer/ui/controls.tsx';
import { Placed } from '../../renderer/ui/Placed.tsx';
import { isTrackerSilent } from '../../shared/doctor/notices.ts';
import { explain } from '../../shared/doctor/words.ts';
import { distance, type Vec } from '../../shared/geometry.ts';
import type { Shape } from '../../shared/shapes.ts';
import { heldFinger } from '../solvers/rests.ts';
import { diagnosis, draft, goOn, holdsCountAnywhere, now, onTable, placeOf, placeOfFinger, useHold } from './state.ts';
import css from './wizard.module.css';

const say = words(
  {
    next: 'Next',
    hold: 'Hold',
    anywhere: 'Hold a finger anywhere',
    silent: 'The tracker has stopped. This step goes on when it is back.',
    disconnected: 'TUMtris is not answering. Nothing has been saved.',
  },
  {
    next: 'Weiter',
    hold: 'Halten',
    anywhere: 'Irgendwo einen Finger halten',
    silent: 'Der Tracker sendet nicht mehr. Dieser Schritt geht weiter, sobald er zurück ist.',
    disconnected: 'TUMtris antwortet nicht. Es wurde nichts gesichert.',
  },
);

const NEXT_HOLD_MS = 900;
const NEXT_RANGE_MM = 60;
const NEXT_AT: Vec = [0.5, 0.865];

/** The table's notices would cover the step bar and the targets, so each card says what stops the work. */
function Trouble(): JSX.Element | null {
  const trouble = connected.value ? isTrackerSilent(host().status.notices) && say().silent : say().disconnected;
  return trouble ? (
    <p class={classes(css.finding, css.fault)} role="alert">
      {trouble}
    </p>
  ) : null;
}

/** A step's words. `at` is in shares of the table. */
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
  return (
    <Placed at={onTable(at)} zoom={fit.value.zoom}>
      <section class={classes(css.step, wide && css.wide)} aria-label={title}>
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
}: {
  label?: string;
  onNext?(): void;
  anywhere?: boolean;
}): JSX.Element {
  const progress = useHold(
    (rests) =>
      heldFinger(rests.filter((rest) => anywhere || distance(placeOfFinger(rest), onTable(NEXT_AT)) < NEXT_RANGE_MM)),
    NEXT_HOLD_MS,
    () => {
      playEffect('button');
      onNext();
    },
  );
  return (
    <Placed at={onTable(NEXT_AT)} zoom={fit.value.zoom}>
      <Button class={css.next} first onPress={() => onNext()}>
        <Ring progress={progress} />
        {label}
      </Button>
      <p class={css.nextHint}>{anywhere ? say().anywhere : say().hold}</p>
    </Placed>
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

/** What the doctor has found, the faults first. */
export function Findings({ most }: { most: number }): JSX.Element {
  const findings = diagnosis.value?.findings.toSorted((a, b) => a.severity.localeCompare(b.severity)) ?? [];
  return (
    <>
      {findings.slice(0, most).map((finding) => {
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
