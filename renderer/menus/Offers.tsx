import type { JSX } from 'preact';
import { BADGE_MM } from '../../shared/game-kit/offers.ts';
import type { Snapshot } from '../../shared/match/messages.ts';
import { guests } from '../connection/store.ts';
import { seatLook } from '../games/list.ts';
import { QrCode } from '../invitations/QrCode.tsx';
import { sayOfGuests } from '../invitations/words.ts';
import { words } from '../theme/words.ts';
import { Icon } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import css from './offers.module.css';

const label = words('Join', 'Mitspielen');

/** While guests are on, the badge is the seat's QR code, in the same room. */
function Badge({ seat }: { seat: number }): JSX.Element {
  const invitation = guests.value.invitations.find((open) => open.seat === seat);
  const style = { width: `${BADGE_MM}px` };
  return (
    <div class={invitation ? css.card : css.badge} style={style} role="img" aria-label={label()} data-offer={seat}>
      {invitation ? <QrCode invitation={invitation} /> : <Icon name="join" />}
      <small>{invitation ? sayOfGuests().scanOrTap : label()}</small>
    </div>
  );
}

/** A badge for each seat that can be taken. A touch goes through it to the match, which hands out the seats. */
export const Offers = ({ snapshot: { offers, state } }: { snapshot: Snapshot }): JSX.Element => (
  <>
    {offers.map(({ seat, place, at, angle }) => (
      <Placed key={`${seat} ${place}`} at={at} angle={angle} accent={seatLook(state.setup.mode, seat).colour}>
        <Badge seat={seat} />
      </Placed>
    ))}
  </>
);
