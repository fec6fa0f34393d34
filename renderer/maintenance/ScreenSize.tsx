import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../shared/geometry.ts';
import { ASPECT, DIAGONAL_INCHES, enlargement, screenSizeMm } from '../../shared/stored/table-kind.ts';
import { DEFAULT_PROFILE } from '../../shared/tracking/profile.ts';
import { host } from '../connection/store.ts';
import { figure, words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button, Choice, Slider } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { configure } from './configure.ts';

const say = words(
  {
    title: 'How large is the screen?',
    size: (inches: string, mm: string) => `${inches} inches from corner to corner: ${mm} mm`,
    small: 'The games are made for 640 × 360 mm or more. Here they are shrunk, and their controls are small.',
    diagonal: 'Diagonal',
    tokens: 'Tokens',
    without: 'Without',
    with: 'With conductive feet',
    pitch: 'Pitch in mm',
    cancel: 'Cancel',
    done: 'Done',
  },
  {
    title: 'Wie groß ist der Bildschirm?',
    size: (inches: string, mm: string) => `${inches} Zoll von Ecke zu Ecke: ${mm} mm`,
    small: 'Die Spiele sind für mindestens 640 × 360 mm gemacht. Hier werden sie samt Tasten verkleinert.',
    diagonal: 'Diagonale',
    tokens: 'Steine',
    without: 'Ohne',
    with: 'Mit leitenden Füßen',
    pitch: 'Raster in mm',
    cancel: 'Abbrechen',
    done: 'Fertig',
  },
);

const USUAL_INCHES = [32, 43, 49, 55, 65, 75, 86];
const FIRST_INCHES = 55;
const PITCHES_MM = { min: 20, max: 80 };

/** Makes this a touch screen. Its shape is that of the display which shows the page. */
export function ScreenSize({ onDone }: { onDone(): void }): JSX.Element {
  const { table } = host().status;
  const [choice, setChoice] = useState(
    table?.kind === 'touch'
      ? table
      : { diagonalInches: FIRST_INCHES, hasTokens: false, pitchMm: DEFAULT_PROFILE.pitchMm },
  );
  const { diagonalInches, hasTokens, pitchMm } = choice;
  const aspect = clamp(screen.width / screen.height, ASPECT.min, ASPECT.max);
  const sizeMm = screenSizeMm(diagonalInches, aspect);

  function save(): void {
    configure({ table: { kind: 'touch', diagonalInches, aspect, hasTokens, pitchMm } });
    onDone();
  }

  return (
    <section class={panels.panel}>
      <h2>{say().title}</h2>
      <p class={panels.pitch}>{say().size(figure(diagonalInches), sizeMm.join(' × '))}</p>
      <div class={classes(panels.row, panels.small)}>
        {USUAL_INCHES.map((inches) => (
          <Button
            key={inches}
            selected={inches === diagonalInches}
            onPress={() => setChoice({ ...choice, diagonalInches: inches })}
          >
            {inches}″
          </Button>
        ))}
      </div>
      <Slider
        label={say().diagonal}
        value={diagonalInches}
        text={`${Math.round(diagonalInches)}`}
        {...DIAGONAL_INCHES}
        step={1}
        onChange={(inches) => setChoice({ ...choice, diagonalInches: inches })}
      />
      <Choice<boolean>
        label={say().tokens}
        value={hasTokens}
        options={[
          [false, say().without],
          [true, say().with],
        ]}
        onChange={(has) => setChoice({ ...choice, hasTokens: has })}
      />
      {hasTokens && (
        <Slider
          label={say().pitch}
          value={pitchMm}
          text={`${pitchMm}`}
          {...PITCHES_MM}
          step={1}
          onChange={(mm) => setChoice({ ...choice, pitchMm: mm })}
        />
      )}
      {enlargement(sizeMm) > 1 && <p class={panels.failure}>{say().small}</p>}
      <div class={panels.row}>
        <Button icon="back" escape onPress={onDone}>
          {say().cancel}
        </Button>
        <Button look="primary" icon="check" first onPress={save}>
          {say().done}
        </Button>
      </div>
    </section>
  );
}
