import type { JSX } from 'preact';
import { words } from '../../renderer/theme/words.ts';
import { diagnosis, draft } from './state.ts';
import { Card, Findings, Line, Next } from './widgets.tsx';

const say = words(
  {
    title: 'Is the tracker sending?',
    ask: 'Touch the table and lay a token on it. Their blobs should show, even if in the wrong place.',
    sender: (name: string, port: number, dialect: string, hz: number) =>
      `${name} on port ${port}: ${dialect}, ${hz} frames a second`,
    unnamed: 'A tracker',
    steady: 'Steady light',
    alternating: 'Alternating lights',
  },
  {
    title: 'Sendet der Tracker?',
    ask: 'Berühre den Tisch und leg einen Stein darauf. Ihre Flecken sollten erscheinen, wenn auch am falschen Ort.',
    sender: (name: string, port: number, dialect: string, hz: number) =>
      `${name} an Port ${port}: ${dialect}, ${hz} Bilder pro Sekunde`,
    unnamed: 'Ein Tracker',
    steady: 'Gleichbleibendes Licht',
    alternating: 'Wechselnde Lichter',
  },
);

export function Connect(): JSX.Element {
  const { senders = [], lights = 'unknown' } = diagnosis.value ?? {};
  return (
    <>
      <Card title={say().title} wide>
        <p>{say().ask}</p>
        {senders.slice(0, 4).map(({ source, port, dialect, rateHz }) => (
          <Line key={`${port} ${source} ${dialect}`} good>
            {say().sender(source?.slice(0, 30) ?? say().unnamed, port, dialect, Math.round(rateHz))}
          </Line>
        ))}
        {lights !== 'unknown' && <Line good>{say()[draft.value.lights]}</Line>}
        <Findings most={2} />
      </Card>
      <Next />
    </>
  );
}
