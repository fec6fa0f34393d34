import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Seat, SKILLS } from '../../shared/game-kit/game.ts';
import { gameOf, hasTrait } from '../../shared/games/list.ts';
import { seatsWithGuests } from '../../shared/match/guest-seats.ts';
import { seatsOf } from '../../shared/match/visit.ts';
import { guests, host, visit } from '../connection/store.ts';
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
import { sayOfGuests } from '../invitations/words.ts';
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
  const seated = guests.value.guests;
  const seats = seatsWithGuests(seatsOf(visit.value, mode), seated, mode);
  const rows: readonly (Seat | 'nobody')[] = max === 1 ? [] : seats.length < max ? [...seats, 'nobody'] : seats;
  /** A guest's seat is not stored as a person's, or the next game would wait for somebody who has left. */
  const ownChoiceAt = (index: number, shown: Seat | 'nobody'): Seat | 'nobody' =>
    seated[index] && shown !== 'nobody' ? (seatsOf(visit.value, mode)[index] ?? 'novice') : shown;
  /** A guest keeps the seat, and no seat before a guest's can be empty. */
  function choicesFor(index: number): [Seat | 'nobody', string][] {
    const guest = seated[index];
    if (guest && !guest.isAway) return [['person', sayOfGuests()[guest.device]]];
    const isNeeded = index < Math.max(min, seatsWithGuests([], seated, mode).length);
    return (['person', ...SKILLS, ...(isNeeded ? [] : (['nobody'] as const))] as const).map((who) => [who, say()[who]]);
  }
  return (
    <>
      {rows.map((seat, index) => (
        <div key={index} style={{ '--accent': seatLook(mode, index).colour }}>
          <Choice
            label={seatLook(mode, index).name}
            value={seat}
            options={choicesFor(index)}
            onChange={(who) =>
              seated[index]?.isAway !== false &&
              setSeats(
                mode,
                rows
                  .map((taken, at) => (at === index ? who : ownChoiceAt(at, taken)))
                  .filter((taken) => taken !== 'nobody'),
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
