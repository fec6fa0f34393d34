import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Seat, SKILLS } from '../../shared/game-kit/game.ts';
import { gameOf, hasTrait } from '../../shared/games/list.ts';
import { seatsOf } from '../../shared/match/visit.ts';
import { host, visit } from '../connection/store.ts';
import { askIfPlaying } from '../flow/asking.ts';
import { play } from '../flow/flow.ts';
import { chosenMode } from '../flow/page.ts';
import {
  forgetLesson,
  nextOptions,
  setOption,
  setParticipantCode,
  setSeats,
  setSetupData,
  setVisitData,
} from '../flow/visit.ts';
import { modesOf } from '../game-kit/card.ts';
import { cardOf, seatLook } from '../games/list.ts';
import { words } from '../theme/words.ts';
import { Button, Choice } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { BackButton } from './buttons.tsx';
import { CodeButton, CodePad } from './CodePad.tsx';
import { OptionRows } from './OptionRows.tsx';

const say = words(
  {
    play: 'Play',
    lesson: 'Lesson',
    nobody: '–',
    person: 'Person',
    novice: 'Easy bot',
    regular: 'Good bot',
    expert: 'Pro bot',
  },
  {
    play: 'Spielen',
    lesson: 'Übung',
    nobody: '–',
    person: 'Mensch',
    novice: 'Bot leicht',
    regular: 'Bot gut',
    expert: 'Bot Profi',
  },
);

/** A row for each seat that is taken, and one for the next that may be. */
function Seats({ mode }: { mode: string }): JSX.Element {
  const [min = 1, max = 1] = gameOf(mode).modes[mode] ?? [];
  const seats = seatsOf(visit.value, mode);
  const rows: readonly (Seat | 'nobody')[] = max === 1 ? [] : seats.length < max ? [...seats, 'nobody'] : seats;
  return (
    <>
      {rows.map((seat, index) => (
        <div key={index} style={{ '--accent': seatLook(mode, index).colour }}>
          <Choice
            label={seatLook(mode, index).name}
            value={seat}
            options={[...(['person', ...SKILLS] as const), ...(index < min ? [] : (['nobody'] as const))].map((who) => [
              who,
              say()[who],
            ])}
            onChange={(who) =>
              setSeats(
                mode,
                rows.with(index, who).filter((taken) => taken !== 'nobody'),
              )
            }
          />
        </div>
      ))}
    </>
  );
}

export function Lobby(): JSX.Element {
  const mode = chosenMode.value;
  const poster = modesOf(cardOf(mode))[mode];
  const { id, LobbyRow } = cardOf(mode);
  const [asksCode, setAsksCode] = useState(false);
  const { setupData, visitData } = visit.value;
  const code = visit.value.code ?? undefined;
  function takeCode(entered?: number): void {
    setParticipantCode(entered);
    setAsksCode(false);
  }
  function repeatLesson(): void {
    forgetLesson(mode);
    play(mode);
  }
  if (asksCode) return <CodePad code={code} onDone={takeCode} />;
  return (
    <section class={panels.panel}>
      <header>
        {poster && <poster.Art />}
        <div>
          <h2>{poster?.title}</h2>
          <p>{poster?.pitch}</p>
        </div>
      </header>
      {LobbyRow && (
        <LobbyRow
          setupData={setupData[mode]}
          visitData={visitData[id]}
          onSetupData={(data) => setSetupData(mode, data)}
          onVisitData={(data) => setVisitData(mode, data)}
        />
      )}
      <Seats mode={mode} />
      <OptionRows mode={mode} options={nextOptions(mode)} onChange={(name, value) => setOption(mode, name, value)} />
      <div class={panels.row}>
        <BackButton />
        {hasTrait(mode, 'lesson') && visit.value.taught.includes(mode) && (
          <Button onPress={() => askIfPlaying(repeatLesson)}>{say().lesson}</Button>
        )}
        {host().status.configuration.study && <CodeButton code={code} onPress={() => setAsksCode(true)} />}
        <Button look="primary" icon="play" first onPress={() => askIfPlaying(() => play(mode))}>
          {say().play}
        </Button>
      </div>
    </section>
  );
}
