import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playEffect } from '../../renderer/audio/sound.ts';
import { words } from '../../renderer/theme/words.ts';
import { Choice, Slider } from '../../renderer/ui/controls.tsx';
import { type Pose, QUARTER_TURN, type Vec } from '../../shared/geometry.ts';
import type { Shape } from '../../shared/shapes.ts';
import { bareBlob } from '../../shared/tracking/blobs.ts';
import { profileSchema } from '../../shared/tracking/profile.ts';
import { recognise } from '../../shared/tracking/recognise.ts';
import { BAR_SPOTS, measuredTable, pitchOfBar } from '../solvers/measure.ts';
import { heldToken } from '../solvers/rests.ts';
import { draft, note, placeOf, results, revise, useHold, usesCamera } from './state.ts';
import { Card, Line, Next, TableWidth, TokenSpot } from './widgets.tsx';

const say = words(
  {
    bar: 'Lay the long token about here',
    why: 'Its known length gives the table’s real size.',
    pitch: 'Cube to cube, mm',
    notBar: 'Those four cubes are not the long token.',
    corner: 'Now lay the L, as shown',
    size: (width: number, height: number) => `The table measures ${width} × ${height} mm.`,
    isL: 'The L is seen as an L.',
    isJ: 'The table sees a J. Is the token upside down, or the other one? If not, repeat Align.',
    other: 'That is not the L.',
    byHand: 'How wide is the picture on the table?',
    tape: 'The camera sees no token to measure it by, so use a tape measure.',
    controls: 'Controls',
    fingersOnly: 'Fingers only',
    tokensToo: 'Tokens too',
    skip: 'Skip',
  },
  {
    bar: 'Leg den langen Stein etwa hierher',
    why: 'Seine bekannte Länge verrät die wahre Größe des Tischs.',
    pitch: 'Würfelabstand, mm',
    notBar: 'Diese vier Würfel sind nicht der lange Stein.',
    corner: 'Leg jetzt das L wie gezeigt',
    size: (width: number, height: number) => `Der Tisch misst ${width} × ${height} mm.`,
    isL: 'Das L wird als L erkannt.',
    isJ: 'Der Tisch sieht ein J. Liegt der Stein verkehrt, oder ist es der andere? Sonst Ausrichten wiederholen.',
    other: 'Das ist nicht das L.',
    byHand: 'Wie breit ist das Bild auf dem Tisch?',
    tape: 'Die Kamera sieht keinen Stein zum Messen, also nimm ein Maßband.',
    controls: 'Steuerung',
    fingersOnly: 'Nur Finger',
    tokensToo: 'Auch Steine',
    skip: 'Ohne',
  },
);

const HOLD_MS = 700;
const L_SPOT: Pose = { at: [0.5, 0.6], angle: 0 };
const CARD_AT: Vec = [0.5, 0.22];
const LOOSE_FIT = 0.2;

/** A table with a tracker has no Camera step to find out that it sees no wood, so it is asked here. */
function TokenChoice(): JSX.Element | null {
  if (usesCamera()) return null;
  return (
    <Choice<boolean>
      label={say().controls}
      value={!results.value.isFingersOnly}
      options={[
        [false, say().fingersOnly],
        [true, say().tokensToo],
      ]}
      onChange={(hasTokens) => note({ isFingersOnly: !hasTokens })}
    />
  );
}

function ByHand(): JSX.Element {
  return (
    <>
      <Card title={say().byHand} wide>
        <p>{say().tape}</p>
        <TokenChoice />
        <TableWidth />
        <Line good>{say().size(...draft.value.tableMm)}</Line>
      </Card>
      <Next />
    </>
  );
}

function ByTokens(): JSX.Element {
  const [pitches, setPitches] = useState<number[]>([]);
  const [seen, setSeen] = useState<Shape | 'other'>();
  const { pitchMm, cubeMm } = draft.value;
  const barSpot = BAR_SPOTS[pitches.length];

  function measure(cubes: Vec[]): void {
    const pitch = pitchOfBar(cubes);
    const all = pitch ? [...pitches, pitch] : [];
    const tableMm = pitch ? measuredTable(draft.value.tableMm, all, pitchMm) : null;
    if (!tableMm || !profileSchema.shape.tableMm.safeParse(tableMm).success) {
      setSeen('other');
      return;
    }
    playEffect('snap');
    setSeen(undefined);
    setPitches(all);
    if (all.length === BAR_SPOTS.length) revise({ tableMm });
  }

  function identify(cubes: Vec[]): void {
    const shape = recognise(cubes.map(bareBlob), { pitchMm, toleranceMm: LOOSE_FIT * pitchMm })[0]?.shape;
    setSeen(shape ?? 'other');
    if (shape === 'L' || shape === 'J') note({ isMirrored: shape === 'J' });
  }

  const progress = useHold(heldToken, HOLD_MS, ({ rests }) =>
    (barSpot ? measure : identify)(rests.map(({ sender, at }) => placeOf(sender, at))),
  );
  const spot = barSpot ? { at: barSpot.at, angle: barSpot.upright ? QUARTER_TURN : 0 } : L_SPOT;
  return (
    <>
      <Card title={barSpot ? say().bar : say().corner} at={CARD_AT} wide>
        {barSpot ? <p>{say().why}</p> : <Line good>{say().size(...draft.value.tableMm)}</Line>}
        {pitches.length === 0 && !seen && <TokenChoice />}
        {pitches.length === 0 && (
          <Slider
            label={say().pitch}
            value={pitchMm}
            text={`${pitchMm}`}
            min={25}
            max={100}
            step={1}
            onChange={(next) => revise({ pitchMm: next, cubeMm: Math.round((100 * cubeMm * next) / pitchMm) / 100 })}
          />
        )}
        {seen && (
          <Line good={seen === 'L'}>
            {barSpot ? say().notBar : seen === 'L' ? say().isL : seen === 'J' ? say().isJ : say().other}
          </Line>
        )}
      </Card>
      <TokenSpot shape={barSpot ? 'I' : 'L'} {...spot} progress={progress} />
      <Next label={seen === 'L' ? undefined : say().skip} />
    </>
  );
}

export const Measure = (): JSX.Element => (results.value.isFingersOnly ? <ByHand /> : <ByTokens />);
