import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playEffect } from '../../renderer/audio/sound.ts';
import { touchesAreAstray } from '../../renderer/input/touch-bridge.ts';
import { words } from '../../renderer/words.ts';
import { distance, turnBetween, type Vec } from '../../shared/geometry.ts';
import { quantile } from '../../shared/statistics.ts';
import { markOf, sameSender } from '../../shared/tracking/alignment.ts';
import type { Sender } from '../../shared/tuio/frame.ts';
import { type AlignmentFit, fitAlignment, type Pair, POOR_ABOVE_MM, TARGETS } from '../solvers/align.ts';
import { type Hold, heldFinger, heldToken } from '../solvers/rests.ts';
import { Card, Line, Next, Target, TokenSpot } from './parts.tsx';
import { draft, fillWindow, goTo, note, onTable, placeOf, revise, useFrames, useHold } from './state.ts';

const say = words(
  {
    finger: 'Hold a fingertip on each target',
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
/** Spread so that no mirror or turn of a second camera can go unnoticed. */
const PROBES: readonly Vec[] = [
  [0.2, 0.76],
  [0.85, 0.7],
  [0.7, 0.27],
];
const AGREES_WITHIN_MM = 6;
/** In radians: enough to be sure that the turn was meant. */
const CLEAR_TURN = 0.8;

/** Out of the way of the target. */
const cardBeside = ([, y]: Vec): Vec => [0.5, y < 0.55 ? 0.7 : 0.37];

function useTargets(
  find: typeof heldFinger,
  targets: readonly Vec[],
  onDone: (pairs: Pair[], sender: Sender) => void,
): { target: Vec; done: number; progress: number } {
  const [holds, setHolds] = useState<Hold[]>([]);
  const first = holds[0]?.sender;
  const progress = useHold(
    (rests) => find(rests.filter(({ sender }) => !first || sameSender(sender, first))),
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
  return { target: targets[holds.length] as Vec, done: holds.length, progress };
}

type PassProps = { onDone(pairs: Pair[], sender: Sender): void };

function FingerPass({ onDone }: PassProps): JSX.Element {
  const { target, done, progress } = useTargets(heldFinger, TARGETS, onDone);
  return (
    <>
      <Card title={say().finger} at={cardBeside(target)}>
        <p>{say().count(done, TARGETS.length)}</p>
      </Card>
      <Target at={target} progress={progress} label={say().target} />
    </>
  );
}

function TokenPass({ targets, onDone }: PassProps & { targets: readonly Vec[] }): JSX.Element {
  const { target, done, progress } = useTargets(heldToken, targets, onDone);
  return (
    <>
      <Card title={say().token} at={cardBeside(target)}>
        {targets === TARGETS && <p>{say().second}</p>}
        <p>{say().count(done, targets.length)}</p>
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
      </Card>
      {isGood ? <Next /> : <Next label={say().again} onNext={() => goTo('align')} />}
    </>
  );
}

export function Align(): JSX.Element {
  const [{ pass, fits }, setStage] = useState<{ pass: 'finger' | 'probe' | 'token' | 'done'; fits: AlignmentFit[] }>({
    pass: 'finger',
    fits: [],
  });
  const fingers = useRef<Sender>(null);
  useEffect(() => {
    const wasAstray = touchesAreAstray.value;
    touchesAreAstray.value = true;
    fillWindow();
    return () => {
      if (!fingers.current) touchesAreAstray.value = wasAstray;
    };
  }, []);

  function alignFingers(pairs: Pair[], sender: Sender): void {
    const fit = fitAlignment(pairs, draft.value.tableMm);
    const isGood = quantile(missesOf([fit]), 0.95) <= POOR_ABOVE_MM;
    if (isGood) {
      fingers.current = sender;
      touchesAreAstray.value = false;
      revise({ alignments: [fit.alignment] });
    }
    setStage({ pass: isGood ? 'probe' : 'done', fits: [fit] });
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
