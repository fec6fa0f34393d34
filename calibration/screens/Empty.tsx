import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { relearn } from '../../renderer/camera/camera.ts';
import { words } from '../../renderer/theme/words.ts';
import type { RawFrame } from '../../shared/tracking/raw.ts';
import { findReflections } from '../solvers/reflections.ts';
import { showsToken } from '../solvers/sightings.ts';
import { goTo, isStillHeld, maskReflections, now, useFrames, usesCamera } from './state.ts';
import { Card, Line, Next, Ring } from './widgets.tsx';

const say = words(
  {
    title: 'Clear the table',
    ask: 'Take everything off, hands too. Whatever the camera still sees is a reflection, and will be ignored.',
    found: (count: number) => (count === 0 ? 'No reflections.' : `Reflections masked: ${count}.`),
    tooMany: (count: number) =>
      `${count} spots are too many to mask. Is something lying here? If not, raise the tracker’s threshold or let it learn the background.`,
    restless: (count: number) =>
      `${count} spots are too many to mask. Is something lying here? If not, raise the contrast under Camera.`,
    token: 'A token is lying on the table. Take it off; its place has not been masked.',
    again: 'Again',
  },
  {
    title: 'Tisch leeren',
    ask: 'Nimm alles herunter, auch die Hände. Was die Kamera dann noch sieht, ist eine Spiegelung und wird ignoriert.',
    found: (count: number) => (count === 0 ? 'Keine Spiegelungen.' : `Ausgeblendete Spiegelungen: ${count}.`),
    tooMany: (count: number) =>
      `${count} Flecken sind zu viele. Liegt hier etwas? Sonst die Schwelle des Trackers erhöhen oder ihn den Hintergrund lernen lassen.`,
    restless: (count: number) =>
      `${count} Flecken sind zu viele. Liegt hier etwas? Sonst unter Kamera den Kontrast erhöhen.`,
    token: 'Auf dem Tisch liegt ein Stein. Nimm ihn herunter; sein Platz wurde nicht ausgeblendet.',
    again: 'Nochmal',
  },
);

const CLEARING_MS = 3000;
const WATCH_MS = 2500;
/** At most this many reflections are masked, as more would leave the table full of dead spots. */
const MAX_REFLECTIONS = 24;

interface Watch {
  fromMs: number | null;
  frames: RawFrame[];
  /** Once the camera has been told to learn the bare table: whether a token lay there, which it then no longer sees. */
  learntToken?: boolean;
}

export function Empty(): JSX.Element {
  const watch = useRef<Watch>({ fromMs: null, frames: [] }).current;
  const [{ count, hasToken }, setFound] = useState<{ count?: number; hasToken?: boolean }>({});

  useFrames((frames, tMs) => {
    if (count !== undefined) return;
    if (watch.fromMs === null || isStillHeld()) watch.fromMs = tMs + CLEARING_MS;
    if (tMs > watch.fromMs && usesCamera() && watch.learntToken === undefined) {
      watch.learntToken = showsToken(now.value.rests);
      relearn();
    }
    if (tMs > watch.fromMs) watch.frames.push(...frames);
    if (tMs < watch.fromMs + WATCH_MS) return;
    const found = findReflections(watch.frames, WATCH_MS);
    if (found.reflections.length <= MAX_REFLECTIONS) maskReflections(found.reflections, watch.frames);
    // What could not be masked must not pass for a held finger.
    for (const rest of now.value.rests) rest.spent = true;
    setFound({ count: found.reflections.length, hasToken: found.hasToken || watch.learntToken });
  });

  const progress = watch.fromMs === null ? 0 : (now.value.tMs - watch.fromMs + CLEARING_MS) / (CLEARING_MS + WATCH_MS);
  const isGood = count !== undefined && count <= MAX_REFLECTIONS;
  return (
    <>
      <Card title={say().title}>
        <p>{say().ask}</p>
        {count === undefined ? (
          <Ring progress={progress} />
        ) : (
          <Line good={isGood}>{say()[isGood ? 'found' : usesCamera() ? 'restless' : 'tooMany'](count)}</Line>
        )}
        {hasToken && <Line good={false}>{say().token}</Line>}
      </Card>
      {count !== undefined && (isGood ? <Next /> : <Next label={say().again} onNext={() => goTo('empty')} />)}
    </>
  );
}
