import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GAMES } from '../../shared/games/list.ts';
import { prefer } from '../connection/link.ts';
import { preferences } from '../connection/store.ts';
import { forgetVisitorsPreferences } from '../flow/visit.ts';
import { CARDS } from '../games/list.ts';
import { OptionRows } from '../menus/OptionRows.tsx';
import { PreferenceRows } from '../menus/Settings.tsx';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';

const say = words(
  { title: 'What each visit starts with', general: 'General', back: 'Back' },
  { title: 'Womit jeder Besuch beginnt', general: 'Allgemein', back: 'Zurück' },
);

const WITH_OPTIONS = GAMES.filter(({ options }) => Object.values(options).some(({ fleeting }) => !fleeting));

/** A kiosk's stored preferences. The host stores a choice only while maintenance is open. */
export function Defaults({ onDone }: { onDone(): void }): JSX.Element {
  const [gameId, setGameId] = useState<string>();
  const entry = WITH_OPTIONS.find(({ id }) => id === gameId);
  useLayoutEffect(forgetVisitorsPreferences, []);
  return (
    <section class={panels.panel}>
      <h2>{say().title}</h2>
      <div class={classes(panels.row, panels.small)}>
        {[undefined, ...WITH_OPTIONS.map(({ id }) => id)].map((id) => (
          <Button key={id} selected={id === gameId} onPress={() => setGameId(id)}>
            {CARDS.find((card) => card.id === id)?.poster().title ?? say().general}
          </Button>
        ))}
      </div>
      {entry ? (
        <OptionRows
          mode={Object.keys(entry.modes)[0] as string}
          wholeGame
          options={preferences.value.games[entry.id] ?? {}}
          only={({ fleeting }) => !fleeting}
          onChange={(name, value) => prefer({ games: { [entry.id]: { [name]: value } } })}
        />
      ) : (
        <PreferenceRows />
      )}
      <Button icon="back" escape first onPress={onDone}>
        {say().back}
      </Button>
    </section>
  );
}
