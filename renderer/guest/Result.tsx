import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameState } from '../../shared/game-kit/game.ts';
import type { GuestState } from '../../shared/protocol/guest.ts';
import { modesOf } from '../game-kit/card.ts';
import type { GuestView } from '../game-kit/guest.ts';
import type { Verdict } from '../game-kit/screen.ts';
import { cardOf, seatLook } from '../games/list.ts';
import { figure } from '../theme/words.ts';
import { Button, Icon } from '../ui/controls.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { vibrate } from '../ui/vibrate.ts';
import { Panel, Row } from './Panel.tsx';
import css from './screens.module.css';
import { link } from './store.ts';
import { say } from './text.ts';

const BUZZ_MS = { won: [60, 60, 60, 60, 220], over: 200 };

interface ResultProps {
  seat: number;
  state: GuestState;
  view: GuestView;
  mayLead: boolean;
}

/** The plain controller is shown the whole state, so the table's own verdict serves for it. */
function useVerdict({ seat, state, view }: ResultProps): Verdict | undefined {
  const card = cardOf(state.setup.mode);
  const table = useLoaded(() => (card.loadGuestView ? undefined : card.load()));
  return view.verdict?.(state, seat) ?? table?.screen.verdict?.(state as GameState);
}

export function Result(props: ResultProps): JSX.Element {
  const { seat, state, mayLead } = props;
  const { mode } = state.setup;
  const winner = state.outcome?.winner ?? null;
  const winnerLook = winner === null ? null : seatLook(mode, winner);
  // The seats of a team share their colour.
  const hasWon = winnerLook?.colour === seatLook(mode, seat).colour;
  const verdict = useVerdict(props);
  const usualHeading = winnerLook ? say().wins(winnerLook.name) : (modesOf(cardOf(mode))[mode]?.ending ?? say().over);
  useEffect(() => vibrate(hasWon ? BUZZ_MS.won : BUZZ_MS.over), []);
  return (
    <Panel name="result" over="late">
      <h2 class={css.heading}>
        {hasWon && <Icon name="trophy" />}
        {hasWon ? say().youWin : (verdict?.heading ?? usualHeading)}
      </h2>
      {verdict?.reason && <p>{verdict.reason}</p>}
      <dl class={css.figures}>
        {(verdict?.figures ?? [[say().score, state.score]]).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{typeof value === 'number' ? figure(value) : value}</dd>
          </div>
        ))}
      </dl>
      {mayLead ? (
        <Row>
          <Button icon="home" onPress={() => link().send({ type: 'leave' })}>
            {say().otherGame}
          </Button>
          <Button look="primary" icon="again" onPress={() => link().send({ type: 'again' })}>
            {say().again}
          </Button>
        </Row>
      ) : (
        <p>{say().againAtTable}</p>
      )}
    </Panel>
  );
}
