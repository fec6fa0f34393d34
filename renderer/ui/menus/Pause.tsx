import type { JSX } from 'preact';
import type { Setup } from '../../../shared/games/game.ts';
import { leave } from '../../flow.ts';
import { tell } from '../../link.ts';
import { words } from '../../words.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls.tsx';
import panels from '../panel.module.css';
import { ModeCards, OptionRows, QuitButton, SettingsButton, Volume } from './parts.tsx';

const say = words({ resume: 'Resume', home: 'Home' }, { resume: 'Weiter', home: 'Start' });

export function Pause({ setup }: { setup: Setup }): JSX.Element {
  return (
    <nav class={panels.panel}>
      <ModeCards compact />
      <OptionRows
        mode={setup.mode}
        only={({ live }) => live === true}
        onChange={(name, value) => tell({ type: 'option', change: { phase: 'option', name, value } })}
      />
      <Volume name="musicVolume" />
      <div class={classes(panels.row, panels.small)}>
        <Button icon="home" onPress={() => leave('home')}>
          {say().home}
        </Button>
        <SettingsButton />
        <QuitButton />
      </div>
      <Button look="primary" icon="play" first onPress={() => tell({ type: 'pause', paused: false })}>
        {say().resume}
      </Button>
    </nav>
  );
}
