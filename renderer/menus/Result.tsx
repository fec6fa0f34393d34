import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameState } from '../../shared/game-kit/game.ts';
import { hasTrait } from '../../shared/games/list.ts';
import { MAX_NAME_LENGTH, tableName } from '../../shared/stored/ranking.ts';
import { tellHost } from '../connection/link.ts';
import { host } from '../connection/store.ts';
import { leave, play } from '../flow/flow.ts';
import { modesOnOffer } from '../flow/page.ts';
import { modesOf } from '../game-kit/card.ts';
import { seatAngleOf } from '../game-kit/screen.ts';
import { cardOf, screenOf, seatLook } from '../games/list.ts';
import { face } from '../stage/facing.ts';
import { figure, words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import { Facing } from '../ui/Facing.tsx';
import panels from '../ui/panel.module.css';
import stage from '../ui/stage.module.css';
import css from './menus.module.css';
import { NameEntry } from './NameEntry.tsx';
import { ScoreLists } from './Scores.tsx';

const say = words(
  {
    over: 'Game over',
    wins: (name: string) => `${name} wins`,
    again: 'Play again',
    home: 'Home',
    sign: 'Add your name',
    name: 'Your name',
    unranked: 'The options were changed during this game, so it is not in the high scores.',
  },
  {
    over: 'Spiel vorbei',
    wins: (name: string) => `${name} gewinnt`,
    again: 'Noch einmal',
    home: 'Start',
    sign: 'Namen eintragen',
    name: 'Dein Name',
    unranked: 'Die Optionen wurden im Spiel geändert; darum steht es nicht in der Bestenliste.',
  },
);

export function Result({ state }: { state: GameState }): JSX.Element {
  const { mode, seed, seats } = state.setup;
  const winner = state.outcome?.winner ?? null;
  const { name, colour } = seatLook(mode, winner ?? 0);
  const table = tableName(state.setup);
  const own = host().scores[table]?.find(({ id }) => id === seed);
  const [signing, setSigning] = useState(false);

  useEffect(() => {
    const reader = winner !== null && seats[winner] === 'person' ? winner : Math.max(0, seats.indexOf('person'));
    const screen = screenOf(mode);
    face(screen ? seatAngleOf(screen, state, reader) : 0);
  }, []);

  function sign(signature: string): void {
    tellHost({ type: 'sign', name: signature });
    setSigning(false);
  }

  return (
    <Facing class={stage.late}>
      {signing ? (
        <NameEntry title={say().name} initial={own?.name ?? ''} maxLength={MAX_NAME_LENGTH} onDone={sign} />
      ) : (
        <section class={classes(panels.panel, css.result)} style={{ '--accent': colour }}>
          <h2>{winner === null ? (modesOf(cardOf(mode))[mode]?.ending ?? say().over) : say().wins(name)}</h2>
          {hasTrait(mode, 'scores') && (
            <>
              <output>{figure(state.score)}</output>
              <ScoreLists table={table} own={seed} />
              {!state.fair && <p>{say().unranked}</p>}
            </>
          )}
          {own && (
            <Button look={own.name ? undefined : 'gold'} icon="pen" onPress={() => setSigning(true)}>
              {say().sign}
            </Button>
          )}
          <div class={panels.row}>
            <Button icon="home" onPress={() => leave('home')}>
              {say().home}
            </Button>
            <Button look="primary" icon="again" disabled={!modesOnOffer().includes(mode)} onPress={() => play(mode)}>
              {say().again}
            </Button>
          </div>
        </section>
      )}
    </Facing>
  );
}
