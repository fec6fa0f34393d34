import type { JSX } from 'preact';
import type { GuestView } from '../../shared/protocol/guest.ts';
import { modesOf } from '../game-kit/card.ts';
import { CARDS, cardOf } from '../games/list.ts';
import { Button } from '../ui/controls.tsx';
import { SeatNumber } from './Bar.tsx';
import { isHeadset } from './headset.ts';
import { Panel } from './Panel.tsx';
import page from './page.module.css';
import css from './screens.module.css';
import { link } from './store.ts';
import { say } from './text.ts';

function Choice({ modes }: { modes: readonly string[] }): JSX.Element {
  const cards = isHeadset.value
    ? CARDS.toSorted((a, b) => Number(!a.loadHeadsetView) - Number(!b.loadHeadsetView))
    : CARDS;
  return (
    <Panel name="choose">
      <h2>{say().choose}</h2>
      {cards.map((card) => {
        const { title, pitch, Art } = card.poster();
        const offered = Object.entries(modesOf(card)).filter(([mode]) => modes.includes(mode));
        return (
          offered.length > 0 && (
            <article key={card.id} class={css.game}>
              <Art />
              <h3>{title}</h3>
              <p>{pitch}</p>
              <div>
                {offered.map(([mode, poster]) => (
                  <Button
                    key={mode}
                    label={`${title}: ${poster.title}`}
                    onPress={() => link().send({ type: 'start', mode })}
                  >
                    {poster.title}
                  </Button>
                ))}
              </div>
            </article>
          )
        );
      })}
    </Panel>
  );
}

/** What a guest sees who has a seat and is in no game. */
export function Waiting({ seat, view: { game, mayLead, modes } }: { seat: number; view: GuestView }): JSX.Element {
  if (mayLead && (!game || game.state.outcome)) return <Choice modes={modes} />;
  return (
    <Panel name="waiting">
      <div class={page.large}>
        <SeatNumber seat={seat} />
      </div>
      <h2>{say().youAre}</h2>
      <p>{game ? say().noRoom(cardOf(game.state.setup.mode).poster().title) : say().waiting}</p>
    </Panel>
  );
}
