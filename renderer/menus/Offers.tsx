import type { JSX } from 'preact';
import { BADGE_MM } from '../../shared/game-kit/offers.ts';
import type { Snapshot } from '../../shared/match/messages.ts';
import { seatLook } from '../games/list.ts';
import { words } from '../theme/words.ts';
import { Icon } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import css from './offers.module.css';

const label = words('Join', 'Mitspielen');

/** A badge for each seat that can be taken. A touch goes through it to the match, which hands out the seats. */
export const Offers = ({ snapshot: { offers, state } }: { snapshot: Snapshot }): JSX.Element => (
  <>
    {offers.map(({ seat, place, at, angle }) => (
      <Placed key={`${seat} ${place}`} at={at} angle={angle} accent={seatLook(state.setup.mode, seat).colour}>
        <div class={css.badge} style={{ width: `${BADGE_MM}px` }} role="img" aria-label={label()} data-offer={seat}>
          <Icon name="join" />
          <small>{label()}</small>
        </div>
      </Placed>
    ))}
  </>
);
