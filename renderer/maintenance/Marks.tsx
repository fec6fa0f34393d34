import type { JSX } from 'preact';
import { MARKS } from '../../calibration/solvers/marks.ts';
import { facing } from '../stage/facing.ts';
import { fit } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { Icon } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import css from './marks.module.css';
import { isPressing, markHolds, placeOfMark } from './realign.ts';

const say = words(
  { mark: 'Mark', ask: 'Staff: hold this mark', count: (nth: number) => `${nth} of ${MARKS.length}` },
  { mark: 'Marke', ask: 'Personal: Marke halten', count: (nth: number) => `${nth} von ${MARKS.length}` },
);

/** The mark to hold next, after a long hold. It takes no touches, so a visitor who only leant goes on as before. */
export function Marks(): JSX.Element | null {
  const done = markHolds.value?.length;
  if (done === undefined) return null;
  return (
    <Placed key={done} at={placeOfMark(done)} angle={facing.value} zoom={fit.value.zoom} class={css.above}>
      <div class={css.mark} role="img" aria-label={say().mark} data-pressing={isPressing.value}>
        <span>{say().ask}</span>
        <Icon name="target" />
        <span>{say().count(done + 1)}</span>
      </div>
    </Placed>
  );
}
