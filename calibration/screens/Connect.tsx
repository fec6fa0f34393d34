import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cameras, listCameras, nameOf } from '../../renderer/camera/camera.ts';
import { host } from '../../renderer/connection/store.ts';
import { words } from '../../renderer/theme/words.ts';
import { Button } from '../../renderer/ui/controls.tsx';
import { usePages } from '../../renderer/ui/Pager.tsx';
import { chooseCamera, isChosen } from './camera-choice.ts';
import { diagnosis, draft, goTo, hasMouse, touchesAreTrusted, usesCamera } from './state.ts';
import { Card, Findings, Line, Next } from './widgets.tsx';
import css from './wizard.module.css';

const say = words(
  {
    title: 'What sees the table?',
    camera: 'This table’s camera',
    tracker: 'A TUIO tracker',
    either: [
      'TUMtris reads the camera itself. No other program is needed.',
      'Another program reads the camera, and sends TUMtris its blobs.',
    ],
    needsMouse: 'Use the mouse or the keyboard to change this.',
    pick: 'Choose the camera that looks at the table. Its pictures are not stored, and never leave this computer.',
    none: 'No camera was found. Plug one in, and allow TUMtris to use it.',
    ask: 'Touch the table and lay a token on it. Their blobs should show, even if in the wrong place.',
    sender: (name: string, port: number, dialect: string, hz: number) =>
      `${name} on port ${port}: ${dialect}, ${hz} frames a second`,
    unnamed: 'A tracker',
    steady: 'Steady light',
    alternating: 'Alternating lights',
  },
  {
    title: 'Was sieht den Tisch?',
    camera: 'Die Kamera des Tischs',
    tracker: 'Ein TUIO-Tracker',
    either: [
      'TUMtris liest die Kamera selbst. Es braucht kein weiteres Programm.',
      'Ein anderes Programm liest die Kamera und sendet TUMtris seine Flecken.',
    ],
    needsMouse: 'Ändere das mit der Maus oder der Tastatur.',
    pick: 'Wähl die Kamera, die auf den Tisch schaut. Ihre Bilder werden nicht gespeichert und bleiben auf diesem Rechner.',
    none: 'Keine Kamera gefunden. Steck eine an und erlaube TUMtris, sie zu nutzen.',
    ask: 'Berühre den Tisch und leg einen Stein darauf. Ihre Flecken sollten erscheinen, wenn auch am falschen Ort.',
    sender: (name: string, port: number, dialect: string, hz: number) =>
      `${name} an Port ${port}: ${dialect}, ${hz} Bilder pro Sekunde`,
    unnamed: 'Ein Tracker',
    steady: 'Gleichbleibendes Licht',
    alternating: 'Wechselnde Lichter',
  },
);

const CAMERAS_PER_PAGE = 3;

type Source = 'camera' | 'tracker';

/** Makes a button's handler that acts only on a press which is surely meant, and which leaves staff a way back. */
type Guard = (act: () => void) => (event?: PointerEvent) => void;

/** A table that has neither a profile nor a sign of a tracker has yet to choose. */
function likelySource(): Source | undefined {
  if (usesCamera()) return 'camera';
  const { senders = [], findings = [] } = diagnosis.value ?? {};
  const hasTracker = senders.length > 0 || findings.some(({ kind }) => kind !== 'silence' && kind !== 'room');
  return hasTracker || host().profiles.isCalibrated ? 'tracker' : undefined;
}

function Senders(): JSX.Element {
  const { senders = [], lights = 'unknown' } = diagnosis.value ?? {};
  const trackers = senders.filter(({ dialect }) => dialect !== 'camera');
  return (
    <>
      <p>{say().ask}</p>
      {trackers.slice(0, 4).map(({ source, port, dialect, rateHz }) => (
        <Line key={`${port} ${source} ${dialect}`} good>
          {say().sender(source?.slice(0, 30) ?? say().unnamed, port, dialect, Math.round(rateHz))}
        </Line>
      ))}
      {trackers.length > 0 && lights !== 'unknown' && <Line good>{say()[draft.value.lights]}</Line>}
      <Findings most={2} />
    </>
  );
}

function CameraList({ guard }: { guard: Guard }): JSX.Element {
  const [isListed, setListed] = useState(false);
  useEffect(() => void listCameras().then(() => setListed(true)), []);
  const [shown, pager] = usePages(cameras.value, CAMERAS_PER_PAGE);
  return (
    <>
      <p>{say().pick}</p>
      {shown.map((camera) => (
        <Button
          key={camera.deviceId}
          class={css.device}
          selected={isChosen(camera)}
          onPress={guard(() => {
            chooseCamera(camera);
            goTo('camera');
          })}
        >
          <span>{nameOf(camera)}</span>
        </Button>
      ))}
      {pager}
      {isListed && shown.length === 0 && <Line good={false}>{say().none}</Line>}
    </>
  );
}

export function Connect(): JSX.Element {
  const [chosen, setChosen] = useState<Source>();
  const [isRefused, setRefused] = useState(false);
  const source = chosen ?? likelySource();

  // Staff are asked to touch the table here, and their touches may land anywhere. Without the camera they would end.
  const guard: Guard = (act) => (event) => {
    const isAllowed = !event || event.isTrusted || (touchesAreTrusted() && (hasMouse.value || !usesCamera()));
    setRefused(!isAllowed);
    if (isAllowed) act();
  };

  function chooseTracker(): void {
    chooseCamera(undefined);
    setChosen('tracker');
  }

  return (
    <>
      <Card title={say().title} at={[0.5, 0.44]} wide>
        <div class={css.sources}>
          <Button icon="camera" selected={source === 'camera'} onPress={guard(() => setChosen('camera'))}>
            {say().camera}
          </Button>
          <Button icon="bolt" selected={source === 'tracker'} onPress={guard(chooseTracker)}>
            {say().tracker}
          </Button>
        </div>
        <div class={css.source}>
          {source === 'camera' && <CameraList guard={guard} />}
          {source === 'tracker' && <Senders />}
          {!source && (
            <div class={css.sources}>
              {say().either.map((text) => (
                <p key={text}>{text}</p>
              ))}
            </div>
          )}
          {isRefused && <Line good={false}>{say().needsMouse}</Line>}
        </div>
      </Card>
      {source === (usesCamera() ? 'camera' : 'tracker') && <Next />}
    </>
  );
}
