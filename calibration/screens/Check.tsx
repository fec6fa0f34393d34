import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playEffect } from '../../renderer/audio/sound.ts';
import { onChange, onMessage } from '../../renderer/connection/link.ts';
import { host } from '../../renderer/connection/store.ts';
import { leave } from '../../renderer/flow/flow.ts';
import { words } from '../../renderer/theme/words.ts';
import { WoodenToken } from '../../renderer/ui/bricks.tsx';
import { classes } from '../../renderer/ui/classes.ts';
import { distance, type Vec } from '../../shared/geometry.ts';
import { SHAPES } from '../../shared/shapes.ts';
import { POOR_ABOVE_MM } from '../solvers/align.ts';
import { findings, onTable, results, saveDraft } from './state.ts';
import { Card, Findings, Line, Next, Target } from './widgets.tsx';
import css from './wizard.module.css';

const say = words(
  {
    tokens: 'Lay down each of the seven tokens',
    drag: 'Drag a finger from the left target to the right one',
    tap: 'Tap the target',
    target: 'Target',
    ready: 'The table is ready',
    doubtful: 'The table may not play well',
    tokensSeen: (count: number) => `Tokens recognised: ${count} of 7`,
    gestures: ['The drag and the tap were not both seen', 'Drag and tap work'],
    aligned: (mm: string) => `Targets are missed by up to ${mm} mm`,
    mirrored: 'The L was seen as a J',
    overlap: 'Sizes overlap',
    fingersOnly: 'The table is played with fingers only',
    badlyLit: 'The camera’s picture was too dark or blown out',
    light: (count: number) => (count ? `Dark or hot areas: ${count}` : 'The light is even where it was swept'),
    kept: 'The present profile stays until you save, and can be restored afterwards.',
    notSaved: (why: string) => `The profile could not be saved. Once that is put right, save again. ${why}`,
    save: 'Save',
    skip: 'Skip',
  },
  {
    tokens: 'Leg jeden der sieben Steine einmal hin',
    drag: 'Zieh einen Finger vom linken Ziel zum rechten',
    tap: 'Tipp auf das Ziel',
    target: 'Ziel',
    ready: 'Der Tisch ist bereit',
    doubtful: 'Der Tisch spielt sich vielleicht schlecht',
    tokensSeen: (count: number) => `Erkannte Steine: ${count} von 7`,
    gestures: ['Ziehen und Tippen wurden nicht beide erkannt', 'Ziehen und Tippen gehen'],
    aligned: (mm: string) => `Ziele werden um bis zu ${mm} mm verfehlt`,
    mirrored: 'Das L wurde als J erkannt',
    overlap: 'Größen überlappen',
    fingersOnly: 'Der Tisch wird nur mit Fingern gespielt',
    badlyLit: 'Das Kamerabild war zu dunkel oder überbelichtet',
    light: (count: number) =>
      count ? `Dunkle oder grelle Stellen: ${count}` : 'Das Licht ist gleichmäßig, wo gewischt wurde',
    kept: 'Das bisherige Profil bleibt bis zum Speichern und lässt sich danach zurückholen.',
    notSaved: (why: string) => `Das Profil ließ sich nicht sichern. Behebe das und sichere erneut. ${why}`,
    save: 'Sichern',
    skip: 'Ohne',
  },
);

const DRAG: readonly [Vec, Vec] = [
  [0.2, 0.6],
  [0.8, 0.6],
];
const TAP: Vec = [0.5, 0.6];
const WITHIN_MM = 25;

/** The shapes, `drag` and `tap` that the tracking has reported so far. */
function useTrials(): string[] {
  const [passed, setPassed] = useState<string[]>([]);
  useEffect(() => {
    const starts = new Map<number, Vec>();
    const isAt = (at: Vec | undefined, target: Vec): boolean => !!at && distance(at, onTable(target)) < WITHIN_MM;
    const pass = (trial: string): void => setPassed((before) => (before.includes(trial) ? before : [...before, trial]));
    return onChange(({ phase, contact }) => {
      if (contact.kind === 'token') pass(contact.shape);
      if (contact.kind !== 'touch') return;
      if (phase === 'down') starts.set(contact.id, contact.at);
      if (isAt(starts.get(contact.id), DRAG[0]) && isAt(contact.at, DRAG[1])) pass('drag');
      if (phase === 'up' && isAt(starts.get(contact.id), TAP) && isAt(contact.at, TAP)) pass('tap');
    });
  }, []);
  useEffect(() => (passed.length > 0 ? playEffect('snap') : undefined), [passed.length]);
  return passed;
}

function save(hasTokens?: boolean): void {
  const stop = onMessage((message) => {
    if (message.type !== 'profile' || (message.state.isTrial && !message.state.failure)) return;
    stop();
    if (!message.state.failure) leave('home');
  });
  saveDraft(hasTokens);
}

function Verdict({ passed }: { passed: readonly string[] }): JSX.Element {
  const { alignMm, isMirrored, overlaps, badCells, isFingersOnly, isBadlyLit } = results.value;
  const tokens = SHAPES.filter((shape) => passed.includes(shape)).length;
  const gestures = passed.includes('drag') && passed.includes('tap');
  const lines = [
    isFingersOnly
      ? { good: true, text: say().fingersOnly }
      : { good: tokens === SHAPES.length, text: say().tokensSeen(tokens) },
    { good: gestures, text: say().gestures[Number(gestures)] },
    ...(alignMm === undefined ? [] : [{ good: alignMm <= POOR_ABOVE_MM, text: say().aligned(alignMm.toFixed(1)) }]),
    ...(isBadlyLit ? [{ good: false, text: say().badlyLit }] : []),
    ...(isMirrored ? [{ good: false, text: say().mirrored }] : []),
    ...(overlaps?.length ? [{ good: false, text: say().overlap }] : []),
    ...(badCells === undefined ? [] : [{ good: badCells === 0, text: say().light(badCells) }]),
  ];
  const isReady =
    lines.every(({ good }) => good) &&
    !findings().some(({ kind, severity }) => severity === 'fault' && kind !== 'silence');
  const { failure } = host().profiles;
  // If the tokens were skipped, nothing is known about them, and the table's setting stays as it is.
  const hasTokens = isFingersOnly ? false : tokens > 0 || undefined;
  return (
    <>
      <Card title={isReady ? say().ready : say().doubtful} wide>
        {lines.map(({ good, text }) => (
          <Line key={text} good={good}>
            {text}
          </Line>
        ))}
        {!isReady && <Findings most={1} />}
        {failure ? <Line good={false}>{say().notSaved(failure)}</Line> : <p>{say().kept}</p>}
      </Card>
      <Next label={say().save} onNext={() => save(hasTokens)} anywhere={false} />
    </>
  );
}

export function Check(): JSX.Element {
  const passed = useTrials();
  const [skipped, setSkipped] = useState<string[]>([]);
  const isDone = {
    tokens: results.value.isFingersOnly || SHAPES.every((shape) => passed.includes(shape)),
    drag: passed.includes('drag'),
    tap: passed.includes('tap'),
  };
  const trial = (['tokens', 'drag', 'tap'] as const).find((name) => !isDone[name] && !skipped.includes(name));
  if (!trial) return <Verdict passed={passed} />;
  return (
    <>
      <Card title={say()[trial]} at={[0.5, 0.24]} wide>
        {trial === 'tokens' && (
          <div class={css.tokenRow}>
            {SHAPES.map((shape) => (
              <span key={shape} class={classes(passed.includes(shape) && css.seen)}>
                <WoodenToken shape={shape} />
              </span>
            ))}
          </div>
        )}
      </Card>
      {{ tokens: [], drag: DRAG, tap: [TAP] }[trial].map((at) => (
        <Target key={at.join()} at={at} progress={0} label={say().target} />
      ))}
      <Next key={trial} label={say().skip} onNext={() => setSkipped([...skipped, trial])} />
    </>
  );
}
