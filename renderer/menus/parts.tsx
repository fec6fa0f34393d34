// What several menus have in common.

import type { JSX } from 'preact';
import { appliesTo, fitsTable, type OptionSpec } from '../../shared/game-kit/entry.ts';
import type { Options } from '../../shared/game-kit/game.ts';
import { gameOf } from '../../shared/games/list.ts';
import { prefer, tellHost } from '../connection/link.ts';
import { host, preferences } from '../connection/store.ts';
import { back } from '../flow/flow.ts';
import { chosenMode, modesOnOffer, page } from '../flow/page.ts';
import { modesOf } from '../game-kit/card.ts';
import { cardOf } from '../games/list.ts';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button, Choice, Slider } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import css from './menus.module.css';

const say = words(
  {
    back: 'Back',
    quit: 'Quit',
    settings: 'Settings',
    musicVolume: 'Music',
    effectsVolume: 'Sounds',
    tooSmall: 'Needs a larger table',
  },
  {
    back: 'Zurück',
    quit: 'Beenden',
    settings: 'Einstellungen',
    musicVolume: 'Musik',
    effectsVolume: 'Geräusche',
    tooSmall: 'Braucht einen größeren Tisch',
  },
);

/** A card for each mode of the chosen game, unless staff have hidden it. */
export function ModeCards({ compact }: { compact?: boolean }): JSX.Element {
  const fits = fitsTable(gameOf(chosenMode.value), host().table);
  function open(mode: string): void {
    chosenMode.value = mode;
    page.value = 'lobby';
  }
  return (
    <div class={panels.row}>
      {Object.entries(modesOf(cardOf(chosenMode.value)))
        .filter(([mode]) => modesOnOffer().includes(mode))
        .map(([mode, { title, pitch, Art }]) => (
          <Button
            key={mode}
            class={classes(css.card, compact && css.compact)}
            label={title}
            disabled={!fits}
            onPress={() => open(mode)}
          >
            <Art />
            <b>{title}</b>
            {!compact && <small>{fits ? pitch : say().tooSmall}</small>}
          </Button>
        ))}
    </div>
  );
}

interface OptionRowsProps {
  mode: string;
  options: Options;
  only?(spec: OptionSpec): boolean;
  onChange(name: string, value: string | number): void;
}

export function OptionRows({ mode, options, only = () => true, onChange }: OptionRowsProps): JSX.Element {
  const specs = Object.entries(gameOf(mode).options).filter(([, spec]) => appliesTo(spec, mode) && only(spec));
  return (
    <>
      {specs.map(([name, { values, initial }]) => {
        const { label = name, values: texts, knob = String } = cardOf(mode).options?.()[name] ?? {};
        const value = options[name] ?? initial;
        const change = (next: string | number): void => onChange(name, next);
        return texts ? (
          <Choice
            key={name}
            label={label}
            value={value}
            options={values.map((one) => [one, texts[one] ?? `${one}`])}
            onChange={change}
          />
        ) : (
          <Slider
            key={name}
            label={label}
            value={Number(value)}
            text={knob(Number(value))}
            min={Number(values[0])}
            max={Number(values.at(-1))}
            step={1}
            onChange={change}
          />
        );
      })}
    </>
  );
}

export function Volume({ name }: { name: 'musicVolume' | 'effectsVolume' }): JSX.Element {
  const value = preferences.value[name];
  return (
    <Slider
      label={say()[name]}
      value={value}
      text={`${Math.round(value * 10)}`}
      min={0}
      max={1}
      step={0.1}
      onChange={(next) => prefer({ [name]: next })}
    />
  );
}

export const BackButton = (): JSX.Element => (
  <Button icon="back" onPress={back}>
    {say().back}
  </Button>
);

export const SettingsButton = (): JSX.Element => (
  <Button
    icon="sliders"
    onPress={() => {
      page.value = 'settings';
    }}
  >
    {say().settings}
  </Button>
);

export const QuitButton = (): JSX.Element | null =>
  host().status.kiosk ? null : (
    <Button icon="power" onPress={() => tellHost({ type: 'quit' })}>
      {say().quit}
    </Button>
  );
