import type { JSX } from 'preact';
import { fitsTable, gameOf } from '../../shared/games/list.ts';
import { CONTROLS, MAX_DIFFICULTY, SEATINGS } from '../../shared/settings.ts';
import { CARDS } from '../games/list.ts';
import { prefer, startGame, tell } from '../link.ts';
import { host } from '../store.ts';
import { words } from '../words.ts';
import { Logo } from './bricks.tsx';
import { Button, Choice, Slider } from './controls.tsx';
import { Facing } from './Facing.tsx';
import './menu.css';

const say = words(
  {
    difficulty: 'Difficulty',
    control: 'Control',
    controls: { tokens: 'Tokens', touch: 'Touch', both: 'Both' },
    seating: 'Seats',
    seatings: { 'side-by-side': 'Side by side', 'face-to-face': 'Face to face' },
    music: 'Music',
    resume: 'Resume',
    quit: 'Quit',
    tooSmall: 'Needs a larger table',
  },
  {
    difficulty: 'Schwierigkeit',
    control: 'Steuerung',
    controls: { tokens: 'Steine', touch: 'Finger', both: 'Beides' },
    seating: 'Plätze',
    seatings: { 'side-by-side': 'Nebeneinander', 'face-to-face': 'Gegenüber' },
    music: 'Musik',
    resume: 'Weiter',
    quit: 'Beenden',
    tooSmall: 'Braucht einen größeren Tisch',
  },
);

export function Menu({ paused }: { paused: boolean }): JSX.Element {
  const { preferences, status, table } = host();
  const text = say();
  return (
    <Facing>
      <nav class="panel">
        <Logo />
        <div class="row">
          {CARDS.flatMap((card) => Object.entries(card.modes())).map(([mode, { title, pitch, Art }]) => (
            <Button
              key={mode}
              class="card"
              label={title}
              disabled={!fitsTable(gameOf(mode), table)}
              onPress={() => startGame(mode)}
            >
              <Art />
              <b>{title}</b>
              <small>{fitsTable(gameOf(mode), table) ? pitch : text.tooSmall}</small>
            </Button>
          ))}
        </div>
        <Slider
          label={text.difficulty}
          value={preferences.difficulty}
          text={`${preferences.difficulty}`}
          min={1}
          max={MAX_DIFFICULTY}
          step={1}
          onChange={(difficulty) => prefer({ difficulty })}
        />
        <Choice
          label={text.control}
          value={preferences.control}
          options={CONTROLS.map((control) => [control, text.controls[control]])}
          onChange={(control) => prefer({ control })}
        />
        <Choice
          label={text.seating}
          value={preferences.seating}
          options={SEATINGS.map((seating) => [seating, text.seatings[seating]])}
          onChange={(seating) => prefer({ seating })}
        />
        <Slider
          label={text.music}
          value={preferences.musicVolume}
          text={`${Math.round(preferences.musicVolume * 10)}`}
          min={0}
          max={1}
          step={0.1}
          onChange={(musicVolume) => prefer({ musicVolume })}
        />
        <div class="row">
          {paused && (
            <Button class="primary" icon="play" first onPress={() => tell({ type: 'pause', paused: false })}>
              {text.resume}
            </Button>
          )}
          {!status.kiosk && (
            <Button icon="power" onPress={() => tell({ type: 'host', message: { type: 'quit' } })}>
              {text.quit}
            </Button>
          )}
        </div>
      </nav>
    </Facing>
  );
}
