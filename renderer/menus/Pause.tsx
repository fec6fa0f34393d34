import type { JSX } from 'preact';
import { hasTrait } from '../../shared/games/list.ts';
import type { Snapshot } from '../../shared/match/messages.ts';
import { canBeRanked, tableName } from '../../shared/stored/ranking.ts';
import { tellHost } from '../connection/link.ts';
import { leave, openOptions, resumeGame } from '../flow/flow.ts';
import { setOption } from '../flow/visit.ts';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { HomeButton, QuitButton, ReachButton, SettingsButton } from './buttons.tsx';
import { ModeChips } from './ModeCards.tsx';
import { OptionRows } from './OptionRows.tsx';
import { Volume } from './Volume.tsx';

const say = words(
  {
    resume: 'Resume',
    options: 'Options',
    maintain: 'Back to maintenance',
    unranks: 'With this change, the game will not count for the high scores.',
  },
  {
    resume: 'Weiter',
    options: 'Optionen',
    maintain: 'Zurück zur Wartung',
    unranks: 'Mit dieser Änderung zählt das Spiel nicht für die Bestenliste.',
  },
);

const ResumeButton = (): JSX.Element => (
  <Button look="primary" icon="play" first escape onPress={resumeGame}>
    {say().resume}
  </Button>
);

export function Pause({ snapshot: { state, pendingOptions } }: { snapshot: Snapshot }): JSX.Element {
  const { mode } = state.setup;
  const options = { ...state.setup.options, ...pendingOptions };
  const unranks = canBeRanked(state) && tableName({ mode, options }) !== tableName(state.setup);

  function change(name: string, value: string | number): void {
    tellHost({ type: 'option', name, value });
    setOption(mode, name, value);
  }

  if (hasTrait(mode, 'staff'))
    return (
      <nav class={panels.panel}>
        <Button icon="wrench" onPress={() => leave('maintain')}>
          {say().maintain}
        </Button>
        <ResumeButton />
      </nav>
    );
  return (
    <nav class={panels.panel}>
      <ModeChips />
      <OptionRows mode={mode} options={options} only={({ live }) => live === true} onChange={change} />
      <Volume name="musicVolume" />
      <div class={classes(panels.row, panels.small)}>
        <ReachButton restarts={mode} />
        <HomeButton />
        <Button icon="sliders" onPress={() => openOptions(mode)}>
          {say().options}
        </Button>
        <SettingsButton />
        <QuitButton />
      </div>
      <ResumeButton />
      {unranks && <p class={panels.footnote}>{say().unranks}</p>}
    </nav>
  );
}
