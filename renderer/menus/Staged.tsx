import type { JSX } from 'preact';
import type { StagedPurpose } from '../../shared/match/messages.ts';
import { host } from '../connection/store.ts';
import { fit } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { Placed } from '../ui/Placed.tsx';
import stage from '../ui/stage.module.css';

const say = words<Record<StagedPurpose, string>>(
  { simulation: 'Test run', replay: 'Replay' },
  { simulation: 'Testlauf', replay: 'Wiederholung' },
);

/** Tells onlookers why the table plays by itself. */
export function Staged({ as }: { as: StagedPurpose }): JSX.Element {
  const [widthMm, heightMm] = host().table.sizeMm;
  const { zoom } = fit.value;
  return (
    <Placed at={[widthMm / 2, heightMm - 8 * zoom]} zoom={zoom}>
      <div class={stage.notices} style={{ translate: '0 -50%' }}>
        <p>{say()[as]}</p>
      </div>
    </Placed>
  );
}
