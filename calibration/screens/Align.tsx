import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playEffect } from '../../renderer/audio/sound.ts';
import { correction, touchesAreAstray } from '../../renderer/input/touch-bridge.ts';
import { words } from '../../renderer/theme/words.ts';
import { distance, turnBetween, type Vec } from '../../shared/geometry.ts';
import { quantile } from '../../shared/statistics.ts';
import { markOf, sameSender } from '../../shared/tracking/alignment.ts';
import type { Sender } from '../../shared/tuio/frame.ts';
import { type AlignmentFit, fitAlignment, type Pair, POOR_ABOVE_MM, TARGETS } from '../solvers/align.ts';
import { type Hold, heldFinger, heldToken, type Rest } from '../solvers/rests.ts';
import {
  alignBy,
  draft,
  fillWindow,
  goTo,
  note,
  onTable,
  placeOf,
  placeOfFinger,
  revise,
  useFrames,
  useHold,
  usesCamera,
} from './state.ts';
import { Card, Line, Next, Target, TokenSpot } from './widgets.tsx';

const say = words(
  {
    finger: 'Hold a fingertip on each target',
    astray: 'The buttons are off, as touches land elsewhere. To leave, hold one finger still for five seconds.',
    token: 'Lay the square token on its picture',
    second: 'Tokens come from a second camera, which needs its own alignment.',
    count: (done: number, all: number) => `${done + 1} of ${all}`,
    target: 'Target',
    done: 'Alignment',
    miss: (usual: string, worst: string) =>
      `Targets that were left out of the fit are missed by ${usual} mm as a rule, and 19 in 20 by at most ${worst} mm. That includes your aim.`,
    strays: (count: number) => `Stray touches ignored: ${count}.`,
    poor: 'That is too far off. Aim with care, and check that the camera sees the whole picture.',
    marker: 'If you use markers, turn one clockwise on the table now.',
    markerOk: 'Markers turn the right way.',
    again: 'Again',
    skip: 'Skip',
  },
  {
    finger: 'Halte eine Fingerspitze auf jedes Ziel',
    astray:
      'Die Tasten sind aus, da Berührungen woanders landen. Zum Verlassen einen Finger fünf Sekunden still halten.',
    token: 'Leg den quadratischen Stein auf sein Bild',
    second: 'Steine kommen von einer zweiten Kamera, die ihre eigene Ausrichtung braucht.',
    count: (done: number, all: number) => `${done + 1} von ${all}`,
    target: 'Ziel',
    done: 'Ausrichtung',
    miss: (usual: string, worst: string) =>
      `Ziele, die nicht in die Anpassung eingingen, werden meist um ${usual} mm verfehlt, 19 von 20 um höchstens ${worst} mm. Dein Zielen ist darin enthalten.`,
    strays: (count: number) => `Ignorierte Fehlgriffe: ${count}.`,
    poor: 'Das ist zu ungenau. Ziele sorgfältig und prüfe, ob die Kamera das ganze Bild sieht.',
    marker: 'Falls du Marker nutzt: Dreh jetzt einen im Uhrzeigersinn auf dem Tisch.',
    markerOk: 'Marker drehen sich richtig herum.',
    again: 'Nochmal',
    skip: 'Ohne',
  },
);

const HOLD_MS = 450;
/** In this step the bar of steps lies between the first two rows of targets, this far down the table. */
export const BAR_Y = 0.145;
/** A finger that is seen within this share of the table's height of where it aims can press a button. */
const ON_TARGET = 0.04;
/** The places that check a second camera. They are spread so that no mirror or turn of it can go unnoticed. */
const PROBES: readonly Vec[] = [
  [0.2, 0.76],
  [0.85, 0.7],
  [0.7, 0.27],
];
const AGREES_WITHIN_MM = 6;
/** A marker must be turned by this many radians, which is enough to be sure that the turn was meant. */
const CLEAR_TURN = 0.8;

/** Returns a place for the instructions that is out of the target's way. */
const cardBeside = ([, y]: Vec): Vec => [0.5, y < 0.55 ? 0.7 : 0.37];

function useTargets(
  find: (rests: readonly Rest[], holds: readonly Hold[]) => Hold | null,
  targets: readonly Vec[],
  onDone: (pairs: Pair[], sender: Sender) => void,
): { target: Vec; holds: Hold[]; progress: number } {
  const [holds, setHolds] = useState<Hold[]>([]);
  const first = holds[0]?.sender;
  const progress = useHold(
    (rests) =>
      find(
        rests.filter(({ sender }) => !first || sameSender(sender, first)),
        holds,
      ),
    HOLD_MS,
    (hold) => {
      const all = [...holds, hold];
      playEffect('snap');
      if (all.length < targets.length) setHolds(all);
      else
        onDone(
          all.map(({ at }, index) => ({ seen: at, target: targets[index] as Vec })),
          hold.sender,
        );
    },
  );
  return { target: targets[holds.length] as Vec, holds, progress };
}

type PassProps = { onDone(pairs: Pair[], sender: Sender): void };

/** Counts the holds that were seen on their targets, minus the others. It shows whether touches can be trusted. */
function trustIn(holds: readonly Hold[]): number {
  const withinMm = ON_TARGET * draft.value.tableMm[1];
  const hits = holds.filter((hold, index) => distance(placeOfFinger(hold), onTable(TARGETS[index] as Vec)) < withinMm);
  return 2 * hits.length - holds.length;
}

/** Once touches are known to land where they aim, a finger on the bar means a button, however long it stays. */
function heldOffBar(rests: readonly Rest[], holds: readonly Hold[]): Hold | null {
  const isTrusted = correction.value || trustIn(holds) > 0;
  const isOnBar = (rest: Rest): boolean =>
    Math.abs(placeOfFinger(rest)[1] / draft.value.tableMm[1] - BAR_Y) < ON_TARGET;
  return heldFinger(rests.filter((rest) => !(isTrusted && isOnBar(rest))));
}

function FingerPass({ onDone }: PassProps): JSX.Element {
  const { target, holds, progress } = useTargets(heldOffBar, TARGETS, onDone);
  useLayoutEffect(() => {
    // One miss may be a slow press on a button, and must not switch the buttons off.
    if (holds.length > 0) touchesAreAstray.value = !correction.value && trustIn(holds) < -1;
  }, [holds]);
  return (
    <>
      <Card title={say().finger} at={cardBeside(target)}>
        <p>{say().count(holds.length, TARGETS.length)}</p>
        {holds.length > 0 && touchesAreAstray.value && <p>{say().astray}</p>}
      </Card>
      <Target at={target} progress={progress} label={say().target} />
    </>
  );
}

function TokenPass({ targets, onDone }: PassProps & { targets: readonly Vec[] }): JSX.Element {
  const { target, holds, progress } = useTargets(heldToken, targets, onDone);
  return (
    <>
      <Card title={say().token} at={cardBeside(target)}>
        {targets === TARGETS && <p>{say().second}</p>}
        <p>{say().count(holds.length, targets.length)}</p>
      </Card>
      <TokenSpot shape="O" at={target} progress={progress} />
    </>
  );
}

/** A tracker may flip an axis and not its angles, which only a turn of known direction can show. */
function useMarkerTurn(): boolean {
  const marker = useRef({ key: -1, angle: 0, turned: 0 }).current;
  const [isSettled, setSettled] = useState(false);
  useFrames((frames) => {
    for (const { key, blob } of frames.flatMap(({ kind, points }) => (kind === 'marker' ? points.slice(0, 1) : []))) {
      if (!blob || isSettled || Math.abs(marker.turned) >= CLEAR_TURN) continue;
      Object.assign(marker, {
        key,
        angle: blob.angle,
        turned: key === marker.key ? marker.turned + turnBetween(marker.angle, blob.angle) : 0,
      });
      if (marker.turned <= -CLEAR_TURN) revise({ reverseAngles: !draft.value.reverseAngles });
      if (Math.abs(marker.turned) >= CLEAR_TURN) setSettled(true);
    }
  });
  return isSettled;
}

const missesOf = (fits: readonly AlignmentFit[]): number[] =>
  fits.flatMap(({ missesMm, strays }) => missesMm.filter((_, index) => !strays.includes(index)));

function Verdict({ fits }: { fits: readonly AlignmentFit[] }): JSX.Element {
  const [usual, worst] = [quantile(missesOf(fits), 0.5), quantile(missesOf(fits), 0.95)];
  const strays = fits.flatMap((fit) => fit.strays).length;
  const isGood = worst <= POOR_ABOVE_MM;
  const markersOk = useMarkerTurn();
  useEffect(() => note({ alignMm: worst }), []);
  return (
    <>
      <Card title={say().done} at={[0.5, 0.47]} wide>
        <Line good={isGood}>{say().miss(usual.toFixed(1), worst.toFixed(1))}</Line>
        {strays > 0 && <Line good>{say().strays(strays)}</Line>}
        {isGood ? markersOk ? <Line good>{say().markerOk}</Line> : <p>{say().marker}</p> : <p>{say().poor}</p>}
        {touchesAreAstray.value && <p>{say().astray}</p>}
      </Card>
      {isGood ? <Next /> : <Next label={say().again} onNext={() => goTo('align')} anywhere />}
    </>
  );
}

export function Align(): JSX.Element {
  const [{ pass, fits }, setStage] = useState<{ pass: 'finger' | 'probe' | 'token' | 'done'; fits: AlignmentFit[] }>({
    pass: 'finger',
    fits: [],
  });
  const fingers = useRef<Sender>(null);
  useEffect(() => fillWindow(), []);

  function alignFingers(pairs: Pair[], sender: Sender): void {
    const fit = fitAlignment(pairs, draft.value.tableMm);
    const isGood = quantile(missesOf([fit]), 0.95) <= POOR_ABOVE_MM;
    if (isGood) {
      fingers.current = sender;
      alignBy(fit.alignment);
    }
    // The table's own camera sees the tokens too, so there is no second one to look for.
    setStage({ pass: isGood && !usesCamera() ? 'probe' : 'done', fits: [fit] });
  }

  function compare(pairs: Pair[], sender: Sender): void {
    const agrees = pairs.every(
      ({ seen, target }) => distance(placeOf(sender, seen), onTable(target)) < AGREES_WITHIN_MM,
    );
    const first = fingers.current ?? sender;
    const masks = draft.value.masks.map(({ from, ...mask }) => {
      const [own, other] =
        from?.port === sender.port && from.source === sender.source ? [sender, first] : [first, sender];
      return { ...mask, from: from?.port === own.port && from.source === own.source ? markOf(own, other) : from };
    });
    revise({ masks });
    setStage({ pass: agrees || sameSender(sender, first) ? 'done' : 'token', fits });
  }

  function alignTokens(pairs: Pair[], sender: Sender): void {
    const from = markOf(sender, fingers.current ?? sender);
    const fit = fitAlignment(pairs, draft.value.tableMm);
    if (quantile(missesOf([fit]), 0.95) <= POOR_ABOVE_MM)
      revise({ alignments: [...draft.value.alignments, { ...fit.alignment, from }] });
    setStage({ pass: 'done', fits: [...fits, fit] });
  }

  if (pass === 'finger') return <FingerPass onDone={alignFingers} />;
  if (pass === 'done') return <Verdict fits={fits} />;
  return (
    <>
      <TokenPass
        key={pass}
        targets={pass === 'probe' ? PROBES : TARGETS}
        onDone={pass === 'probe' ? compare : alignTokens}
      />
      {pass === 'probe' && <Next label={say().skip} onNext={() => setStage({ pass: 'done', fits })} />}
    </>
  );
}
