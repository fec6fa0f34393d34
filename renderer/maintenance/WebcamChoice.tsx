import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { cameras, isSameCamera, listCameras, nameOf } from '../camera/devices.ts';
import { host } from '../connection/store.ts';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import { configure } from './configure.ts';
import css from './maintenance.module.css';

const say = words(
  { webcam: 'Webcam', any: 'any but the table’s', table: 'the table’s', missing: 'not plugged in' },
  { webcam: 'Webcam', any: 'jede außer der des Tisches', table: 'die des Tisches', missing: 'nicht angeschlossen' },
);

/** Each press goes on to the next camera for the drawings, and after the last one back to no choice. */
export function WebcamChoice(): JSX.Element {
  useEffect(() => void listCameras(), []);
  const chosen = host().status.configuration.drawingCamera ?? undefined;
  const index = cameras.value.findIndex((camera) => isSameCamera(camera, chosen));
  const next = cameras.value[index + 1];
  const remark = index < 0 ? say().missing : isSameCamera(chosen, host().profiles.profile.camera) && say().table;
  return (
    <Button
      icon="camera"
      class={css.webcam}
      onPress={() => configure({ drawingCamera: next ? { label: next.label, nth: next.nth } : null })}
    >
      {say().webcam}: <span>{chosen ? nameOf(chosen) : say().any}</span>
      {chosen && remark && `(${remark})`}
    </Button>
  );
}
