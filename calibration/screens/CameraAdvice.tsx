// What the camera step has found out so far, and the one thing that staff should do next.
import type { JSX } from 'preact';
import { words } from '../../renderer/theme/words.ts';
import { classes } from '../../renderer/ui/classes.ts';
import { Icon } from '../../renderer/ui/controls.tsx';
import type { ExposureFault } from '../../shared/camera/exposure.ts';
import { isBlindToWood, type Sightings, WOOD_WAIT_MS } from '../solvers/sightings.ts';
import css from './camera.module.css';
import { troubleWords } from './widgets.tsx';

const say = words(
  {
    checks: { light: 'Light', rate: 'Rate', fingers: 'Fingers', wood: 'Wood' },
    states: { good: 'good', bad: 'bad', open: 'not known yet' },
    starting: ['The camera is starting', 'Keep the table clear for a moment.'],
    'too-dark': [
      'The picture is too dark',
      'If a finger does not light it up, check the infrared lamps and the lens cap, and open the aperture. A webcam must have no infrared-blocking filter. Then reset the exposure.',
    ],
    'blown-out': [
      'The picture is blown out',
      'Nothing can be seen where it is white. Shade the table from daylight, dim the lamps or close the aperture. Then reset the exposure.',
    ],
    slow: [
      'The camera is too slow',
      'Pieces will lag behind the hand. Add infrared light and reset the exposure, give the camera a USB port of its own, and close other programs. Aim for 60 frames a second.',
    ],
    touch: [
      'Rest a fingertip on the table',
      'It should show as a disc under Blobs. If it does not, lower the contrast.',
    ],
    token: ['Now lay a token on the table', 'Take your hand away. Its four cubes should show as squares.'],
    blind: [
      'Fingers show, but wood does not',
      'Is a token lying there? A pure FTIR table sees only what presses on it like skin. Add infrared lamps below or above the surface, or go on with fingers only.',
    ],
    ready: ['The camera sees fingers and wood', 'Raise a threshold only if a hovering hand shows as fingers.'],
  },
  {
    checks: { light: 'Licht', rate: 'Tempo', fingers: 'Finger', wood: 'Holz' },
    states: { good: 'gut', bad: 'schlecht', open: 'noch offen' },
    starting: ['Die Kamera startet', 'Lass den Tisch einen Moment frei.'],
    'too-dark': [
      'Das Bild ist zu dunkel',
      'Hellt ein Finger es nicht auf, prüf Infrarotlampen und Objektivdeckel und öffne die Blende. Eine Webcam darf keinen Infrarot-Sperrfilter haben. Dann neu belichten.',
    ],
    'blown-out': [
      'Das Bild ist überbelichtet',
      'Wo es weiß ist, ist nichts zu sehen. Schirm Tageslicht ab, dimm die Lampen oder schließ die Blende. Dann neu belichten.',
    ],
    slow: [
      'Die Kamera ist zu langsam',
      'Teile hinken der Hand nach. Gib mehr Infrarotlicht und belichte neu, gib der Kamera einen eigenen USB-Anschluss und beende andere Programme. Ziel: 60 Bilder pro Sekunde.',
    ],
    touch: [
      'Leg eine Fingerspitze auf den Tisch',
      'Sie sollte unter Flecken als Punkt erscheinen. Sonst den Kontrast senken.',
    ],
    token: [
      'Leg jetzt einen Stein auf den Tisch',
      'Nimm die Hand weg. Seine vier Würfel sollten als Quadrate erscheinen.',
    ],
    blind: [
      'Finger sind zu sehen, Holz nicht',
      'Liegt ein Stein da? Ein reiner FTIR-Tisch sieht nur, was wie Haut aufdrückt. Bring Infrarotlampen unter oder über der Fläche an, oder mach nur mit Fingern weiter.',
    ],
    ready: [
      'Die Kamera sieht Finger und Holz',
      'Erhöh eine Schwelle nur, wenn eine schwebende Hand als Finger erscheint.',
    ],
  },
);

type State = 'good' | 'bad' | 'open';

const ICONS = { good: 'check', bad: 'cross', open: 'eye' } as const;

interface AdviceProps {
  isRunning: boolean;
  /** It is undefined until enough pictures have been seen. */
  faults: readonly ExposureFault[] | undefined;
  sightings: Sightings;
}

function adviceFor({ isRunning, faults, sightings }: AdviceProps): { state: State; text: readonly string[] } {
  const trouble = troubleWords();
  if (trouble) return { state: 'bad', text: ['', trouble] };
  if (!isRunning) return { state: 'open', text: say().starting };
  const lightFault = faults?.find((fault) => fault !== 'slow');
  if (lightFault) return { state: 'bad', text: say()[lightFault] };
  // A slow camera can still be calibrated, so its fault gives way while a token is asked for.
  if (!sightings.hasFinger)
    return faults?.length ? { state: 'bad', text: say().slow } : { state: 'open', text: say().touch };
  if (isBlindToWood(sightings)) return { state: 'bad', text: say().blind };
  if (!sightings.hasWood) return { state: 'open', text: say().token };
  return faults?.length ? { state: 'bad', text: say().slow } : { state: 'good', text: say().ready };
}

export function CameraAdvice(props: AdviceProps): JSX.Element {
  const { faults, sightings } = props;
  const stateOf = (isBad: boolean | undefined, isGood: unknown): State => (isBad ? 'bad' : isGood ? 'good' : 'open');
  const { light, rate, fingers, wood } = say().checks;
  const checks = [
    [
      light,
      stateOf(
        faults?.some((fault) => fault !== 'slow'),
        faults,
      ),
    ],
    [rate, stateOf(faults?.includes('slow'), faults)],
    [fingers, stateOf(false, sightings.hasFinger)],
    [wood, stateOf(isBlindToWood(sightings), sightings.hasWood)],
  ] as const;
  const { state, text } = adviceFor(props);
  return (
    <div class={css.findings}>
      <ul class={css.checks}>
        {checks.map(([name, found]) => (
          <li key={name} class={css[found]} aria-label={`${name}: ${say().states[found]}`}>
            <Icon name={ICONS[found]} />
            {name}
          </li>
        ))}
      </ul>
      <p class={classes(css.advice, css[state])} role="status">
        <b>{text[0]}</b>
        {text[1]}
        {text === say().token && <progress value={sightings.waitedMs} max={WOOD_WAIT_MS} />}
      </p>
    </div>
  );
}
