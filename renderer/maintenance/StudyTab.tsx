import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chartOf } from '../../shared/study/chart.ts';
import { tellHost } from '../connection/link.ts';
import { group, preferences } from '../connection/store.ts';
import { CodeButton } from '../menus/CodePad.tsx';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { access } from './access.ts';
import { sayOfGroups } from './group-text.ts';
import css from './maintenance.module.css';

const say = words(
  {
    ask: 'Enter a participant’s code to see their visits.',
    reading: 'Reading the log…',
    none: 'No game has this code.',
    damaged: 'Damaged files left out:',
  },
  {
    ask: 'Gib einen Teilnahmecode ein, um die Besuche zu sehen.',
    reading: 'Das Protokoll wird gelesen…',
    none: 'Kein Spiel hat diesen Code.',
    damaged: 'Ausgelassene beschädigte Dateien:',
  },
);

interface StudyTabProps {
  code?: number;
  onCode(): void;
  onEnrol(): void;
}

export function StudyTab({ code, onCode, onEnrol }: StudyTabProps): JSX.Element {
  useEffect(() => {
    if (code !== undefined) tellHost({ type: 'list-visits', code });
  }, [code]);
  const { study, failure } = access.value;
  const found = study?.code === code ? study : undefined;
  return (
    <>
      <div class={panels.row}>
        {!group.value && (
          <Button look="primary" icon="join" onPress={onEnrol}>
            {sayOfGroups().startVisit}
          </Button>
        )}
        <CodeButton code={code} onPress={onCode} />
      </div>
      {found?.visits.length ? (
        <div
          class={css.chart}
          ref={(box) => {
            if (box) box.innerHTML = chartOf(found.code, found.visits, preferences.value.language);
          }}
        />
      ) : (
        <p class={panels.pitch}>{failure ?? (code === undefined ? say().ask : found ? say().none : say().reading)}</p>
      )}
      {!!found?.damagedFiles && (
        <p class={panels.failure}>
          {say().damaged} {found.damagedFiles}
        </p>
      )}
    </>
  );
}
