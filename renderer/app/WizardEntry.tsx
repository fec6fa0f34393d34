import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hasEnded } from '../../shared/table.ts';
import { onChange } from '../connection/link.ts';
import { host } from '../connection/store.ts';
import { page } from '../flow/page.ts';
import { access, openWizard } from '../maintenance/access.ts';
import { KindQuestion } from '../maintenance/TableKind.tsx';
import css from '../menus/menus.module.css';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import stage from '../ui/stage.module.css';

const say = words(
  {
    offer: 'Tracker found. To calibrate, hold one finger anywhere for three seconds.',
    bare: 'Is this a touch table? Connect its camera',
  },
  {
    offer: 'Tracker gefunden. Zum Kalibrieren einen Finger irgendwo drei Sekunden halten.',
    bare: 'Ist das ein Touch-Tisch? Seine Kamera verbinden',
  },
);

const HOLD_MS = 3000;

/** The wizard's code loads when it is first opened. */
export function LazyWizard(): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Wizard(): JSX.Element }>();
  useEffect(() => {
    import('../../calibration/screens/Wizard.tsx').then(setLoaded);
  }, []);
  return loaded ? <loaded.Wizard /> : <div class={stage.veil} />;
}

/**
 * Asks what kind a new table is, and offers the wizard on a camera table that has never been calibrated.
 * A tracker's touches may land wrongly, so a hold anywhere opens it.
 */
export function WizardOffer(): JSX.Element | null {
  const { status, profiles } = host();
  const mayHaveCamera = !status.table || status.table.kind === 'camera';
  const isDue =
    mayHaveCamera && !profiles.isCalibrated && (status.kiosk ? access.value.access === 'unset' : page.value === 'home');
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = onChange((change) => {
      if (!isDue || !status.trackerHeard || change.contact.kind !== 'touch') return;
      if (change.phase === 'down' || hasEnded(change)) clearTimeout(timer);
      if (change.phase === 'down') timer = setTimeout(openWizard, HOLD_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [isDue, status.trackerHeard]);
  if (!status.table && page.value === 'home') return <KindQuestion />;
  return isDue ? (
    <Button
      look={status.trackerHeard ? 'gold' : undefined}
      class={css.offer}
      icon={status.trackerHeard ? 'target' : 'camera'}
      onPress={openWizard}
    >
      {status.trackerHeard ? say().offer : say().bare}
    </Button>
  ) : null;
}
