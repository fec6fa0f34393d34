import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestGame } from '../../shared/protocol/guest.ts';
import { plainView } from '../controller/plain-view.tsx';
import type { GuestView } from '../game-kit/guest.ts';
import { cardOf } from '../games/list.ts';
import { Button } from '../ui/controls.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { isHeadset } from './headset.ts';
import { askToLeave } from './Menu.tsx';
import { Panel, Row, Spinner } from './Panel.tsx';
import css from './page.module.css';
import { Result } from './Result.tsx';
import { createGuest } from './seat.ts';
import { link, status } from './store.ts';
import { say } from './text.ts';

async function loadView({ state, keys }: GuestGame): Promise<GuestView> {
  const card = cardOf(state.setup.mode);
  const load = (isHeadset.value && card.loadHeadsetView) || card.loadGuestView;
  return load ? (await load()).guestView : plainView((await card.loadController?.())?.controller ?? {}, keys);
}

function Paused({ mayLead }: { mayLead: boolean }): JSX.Element {
  return (
    <Panel name="paused" over="now">
      <h2>{say().paused}</h2>
      {mayLead ? (
        <Row>
          <Button icon="home" onPress={askToLeave}>
            {say().otherGame}
          </Button>
          <Button look="primary" icon="play" onPress={() => link().send({ type: 'pause', paused: false })}>
            {say().resume}
          </Button>
        </Row>
      ) : (
        <p>{say().pausedAtTable}</p>
      )}
    </Panel>
  );
}

/** One kind of game, for as long as it is played again and again. */
export function Game({ seat, game, mayLead }: { seat: number; game: GuestGame; mayLead: boolean }): JSX.Element {
  const { state, paused, purpose } = game;
  const [guest] = useState(() => createGuest(seat, state));
  const view = useLoaded(() => loadView(game));
  if (!view)
    return (
      <Panel name="loading">
        <Spinner />
        <p>{say().loading}</p>
      </Panel>
    );
  return (
    <>
      <div class={css.view} data-game={state.setup.mode}>
        <view.Page guest={guest} state={state} paused={paused} connected={status.value.is === 'seated'} />
      </div>
      {state.outcome && purpose === 'game' ? (
        <Result key={game.key} seat={seat} state={state} view={view} mayLead={mayLead} />
      ) : (
        paused && <Paused mayLead={mayLead} />
      )}
    </>
  );
}
