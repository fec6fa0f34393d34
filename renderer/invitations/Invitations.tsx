// The column of codes beside a menu, by which guests take seats.
import type { ComponentChildren, JSX } from 'preact';
import { SEATS } from '../../shared/game-kit/pose.ts';
import { rotate } from '../../shared/geometry.ts';
import { mostSeats } from '../../shared/match/guest-seats.ts';
import { groupedCode } from '../../shared/protocol/guest-address.ts';
import { guests, host } from '../connection/store.ts';
import { isMaintaining } from '../flow/page.ts';
import { playerName } from '../game-kit/players.ts';
import { seatLook } from '../games/list.ts';
import { facing } from '../stage/facing.ts';
import { seatColour } from '../theme/palette.ts';
import { Icon } from '../ui/controls.tsx';
import css from './invitations.module.css';
import { QrCode } from './QrCode.tsx';
import { sayOfGuests as say } from './words.ts';

function SeatCard({ seat, mode }: { seat: number; mode?: string }): JSX.Element | null {
  const invitation = guests.value.invitations.find((open) => open.seat === seat);
  const guest = guests.value.guests[seat];
  if (!invitation && !guest) return null;
  const { name, colour } = mode ? seatLook(mode, seat) : { name: playerName(seat), colour: seatColour(seat) };
  return (
    <figure style={{ '--accent': colour }}>
      <figcaption>{name}</figcaption>
      {invitation ? (
        <QrCode invitation={invitation} />
      ) : (
        <div class={css.taken} data-away={guest?.isAway || undefined}>
          <Icon name={guest?.device ?? 'phone'} />
        </div>
      )}
      <small>
        {invitation ? groupedCode(invitation.typedCode) : guest && say()[guest.isAway ? 'away' : guest.device]}
      </small>
    </figure>
  );
}

/** While guests are on, puts the codes of a mode's seats beside a menu, or without a mode those of all seats. */
export function WithInvitations({ mode, children }: { mode?: string; children: ComponentChildren }): JSX.Element {
  const { address, invitations } = guests.value;
  const [across = 0, deep = 0] = rotate(host().table.sizeMm, -facing.value).map(Math.abs);
  const seats = SEATS.filter((seat) => !mode || seat < mostSeats(mode));
  const { hostname, port } = new URL(address ?? location.origin);
  const isInviting = invitations.some(({ seat }) => seats.includes(seat));
  return (
    <div class={css.beside}>
      <div>{children}</div>
      {address && !isMaintaining() && (
        <aside data-narrow={across < deep || undefined}>
          {isInviting && <h3>{say().scan}</h3>}
          {seats.map((seat) => (
            <SeatCard key={seat} seat={seat} mode={mode} />
          ))}
          {isInviting && (
            <p>
              {say().type}
              <b>
                {hostname}
                <wbr />
                {port && `:${port}`}
              </b>
            </p>
          )}
        </aside>
      )}
    </div>
  );
}
