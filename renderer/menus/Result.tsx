import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameState } from '../../shared/game-kit/game.ts';
import { sheetAngle } from '../../shared/game-kit/sheet.ts';
import { hasTrait } from '../../shared/games/list.ts';
import { sub } from '../../shared/geometry.ts';
import { MAX_NAME_LENGTH, tableName } from '../../shared/stored/ranking.ts';
import { tellHost } from '../connection/link.ts';
import { group, host, shown } from '../connection/store.ts';
import { modesOnOffer } from '../flow/page.ts';
import { modesOf } from '../game-kit/card.ts';
import type { Verdict } from '../game-kit/screen.ts';
import { cardOf, screenOf, seatLook } from '../games/list.ts';
import { face, facing } from '../stage/facing.ts';
import { figure, words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import { Facing, TurnHandles, tableMiddle } from '../ui/Facing.tsx';
import { Placed } from '../ui/Placed.tsx';
import panels from '../ui/panel.module.css';
import stage from '../ui/stage.module.css';
import { HomeButton } from './buttons.tsx';
import { NameEntry } from './NameEntry.tsx';
import css from './result.module.css';
import { layOutResult, RESULT_WIDTH, type ResultLayout } from './result-layout.ts';
import { ScoreLists } from './Scores.tsx';

const say = words(
  {
    over: 'Game over',
    wins: (name: string) => `${name} wins`,
    score: 'Score',
    again: 'Play again',
    sign: 'Add your name',
    name: 'Your name',
    unranked: 'No high score, as the options were changed midway.',
    shared: 'No high score, as a bot played a part.',
  },
  {
    over: 'Spiel vorbei',
    wins: (name: string) => `${name} gewinnt`,
    score: 'Punkte',
    again: 'Noch einmal',
    sign: 'Namen eintragen',
    name: 'Dein Name',
    unranked: 'Nicht in der Bestenliste, da Optionen geändert wurden.',
    shared: 'Nicht in der Bestenliste, da ein Bot mitgespielt hat.',
  },
);

const layoutOf = ({ setup }: GameState): ResultLayout =>
  layOutResult(host().table.sizeMm, facing.value, hasTrait(setup.mode, 'scores'), setup.reach === true);

/** Holds all that a game draws, and moves it aside for the result. */
export function Picture({ children }: { children: ComponentChildren }): JSX.Element {
  const snapshot = shown.value;
  const hasResult = snapshot?.purpose === 'game' && snapshot.state.outcome && !group.value;
  const spot = hasResult ? layoutOf(snapshot.state).picture : null;
  const [x, y] = spot ? sub(spot.at, tableMiddle()) : [];
  return (
    <div
      class={classes(css.picture, spot !== null && css.aside)}
      style={{ transform: spot ? `translate(${x}px, ${y}px) scale(${spot.zoom})` : undefined }}
    >
      {children}
    </div>
  );
}

const Figures = ({ figures }: Pick<Verdict, 'figures'>): JSX.Element => (
  <dl class={css.figures}>
    {figures.map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{typeof value === 'number' ? figure(value) : value}</dd>
      </div>
    ))}
  </dl>
);

/** Says why a game has no place in the high scores, where that is not plain to see. */
function whyUnranked({ fair, outcome, setup, sharedSeats = [] }: GameState): string | undefined {
  if (!fair) return say().unranked;
  const winner = outcome?.winner ?? null;
  const hadBot = sharedSeats.length > 0 || setup.seats.some((who) => who !== 'person');
  return (winner === null ? hadBot : sharedSeats.includes(winner)) ? say().shared : undefined;
}

export function Result({ state }: { state: GameState }): JSX.Element {
  const { mode, seed } = state.setup;
  const winner = state.outcome?.winner ?? null;
  const { name, colour } = seatLook(mode, winner ?? 0);
  const table = tableName(state.setup);
  const own = host().scores[table]?.find(({ id }) => id === seed);
  const [signing, setSigning] = useState(false);
  const verdict = screenOf(mode)?.verdict?.(state);
  const usualHeading = winner === null ? (modesOf(cardOf(mode))[mode]?.ending ?? say().over) : say().wins(name);
  const { panel } = layoutOf(state);

  useLayoutEffect(() => face(sheetAngle(state.setup.table)), []);

  function sign(signature: string): void {
    tellHost({ type: 'sign', name: signature });
  }

  return (
    <div class={classes(stage.veil, stage.clear, stage.late)}>
      {signing ? (
        <Facing>
          <NameEntry
            title={say().name}
            initial={own?.name ?? ''}
            maxLength={MAX_NAME_LENGTH}
            onChange={sign}
            onDone={() => setSigning(false)}
            onCancel={() => setSigning(false)}
          />
        </Facing>
      ) : (
        <>
          <Placed at={panel.at} angle={facing.value} zoom={panel.zoom} accent={colour} class={stage.turning}>
            <section class={classes(panels.panel, css.result)} style={{ width: `${RESULT_WIDTH}px` }}>
              <h2>{verdict?.heading ?? usualHeading}</h2>
              {verdict && <p class={css.reason}>{verdict.reason}</p>}
              <Figures figures={verdict?.figures ?? [[say().score, state.score]]} />
              {hasTrait(mode, 'scores') && (
                <div class={css.scores}>
                  <ScoreLists table={table} own={seed} />
                  {!own && <p>{whyUnranked(state)}</p>}
                </div>
              )}
              {own && (
                <Button look={own.name ? undefined : 'gold'} icon="pen" onPress={() => setSigning(true)}>
                  {say().sign}
                </Button>
              )}
              <div class={panels.row}>
                <HomeButton escape />
                <Button
                  look="primary"
                  icon="again"
                  first
                  disabled={!modesOnOffer().includes(mode)}
                  onPress={() => tellHost({ type: 'again' })}
                >
                  {say().again}
                </Button>
              </div>
            </section>
          </Placed>
          <TurnHandles />
        </>
      )}
    </div>
  );
}
