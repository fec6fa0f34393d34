import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SEATS } from '../../shared/game-kit/pose.ts';
import type { MaintenanceMessage } from '../../shared/protocol/maintenance.ts';
import { LOOPBACK } from '../../shared/stored/settings.ts';
import { onMessage, tellHost } from '../connection/link.ts';
import { guests, host } from '../connection/store.ts';
import { playerName } from '../game-kit/players.ts';
import { sayOfGuests } from '../invitations/words.ts';
import { words } from '../theme/words.ts';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { Button, Choice } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { configure } from './configure.ts';
import css from './guests-tab.module.css';

const say = words(
  {
    guests: 'Guests',
    off: 'Off',
    on: 'On',
    address: 'Address',
    local: 'this computer only',
    certificate: 'Certificate',
    selfSigned: 'self-signed',
    isOff: 'Switch guests on to let phones and headsets in this network join by a code. They see only the game.',
    isOn: (address: string) => `Guests join at ${address}.`,
    warning:
      'Their browsers warn before the camera or a headset is used. To avoid that, put the lab’s NAME.crt and NAME.key into the data folder’s certificates folder.',
    free: 'No guest',
    drop: 'Drop',
  },
  {
    guests: 'Gäste',
    off: 'Aus',
    on: 'An',
    address: 'Adresse',
    local: 'nur dieser Computer',
    certificate: 'Zertifikat',
    selfSigned: 'selbst signiert',
    isOff: 'Schalte Gäste ein, damit Handys und Headsets in diesem Netz per Code mitspielen. Sie sehen nur das Spiel.',
    isOn: (address: string) => `Gäste kommen über ${address}.`,
    warning:
      'Ihr Browser warnt, bevor Kamera oder Headset genutzt werden. Das entfällt mit NAME.crt und NAME.key des Labors im Ordner certificates des Datenordners.',
    free: 'Kein Gast',
    drop: 'Entfernen',
  },
);

type Choices = NonNullable<MaintenanceMessage['guestChoices']>;

/** The host's other answers to the menu do not repeat the choices, so they are kept here. */
function useChoices(): Choices | undefined {
  const [choices, setChoices] = useState<Choices>();
  useEffect(() => {
    tellHost({ type: 'list-guest-choices' });
    return onMessage(
      (message) => message.type === 'maintenance' && message.guestChoices && setChoices(message.guestChoices),
    );
  }, []);
  return choices;
}

function SeatRow({ seat }: { seat: number }): JSX.Element {
  const guest = guests.value.guests[seat];
  return (
    <div>
      <span>
        {playerName(seat)}
        <small>{guest ? sayOfGuests()[guest.isAway ? 'away' : guest.device] : say().free}</small>
      </span>
      <ConfirmButton icon="cross" disabled={!guest} onConfirm={() => tellHost({ type: 'drop-guest', seat })}>
        {say().drop}
      </ConfirmButton>
    </div>
  );
}

/** Each press of the address or the certificate goes on to the next one. */
function Entrance({ address, choices }: { address: string; choices: Choices }): JSX.Element {
  const { guestCertificate: certificate } = host().status.configuration;
  // An address that was given by hand stays among the choices while the tab is open.
  const [addresses] = useState(() => [...new Set([address, ...choices.addresses, LOOPBACK])]);
  const [certificates] = useState(() => {
    const others = choices.certificates.filter(({ certFile }) => certFile !== certificate?.certFile);
    return [null, ...(certificate ? [certificate] : []), ...others];
  });
  const after = <T,>(all: T[], index: number): T | undefined => all[(index + 1) % all.length];
  const certificateIndex = certificates.findIndex((one) => one?.certFile === certificate?.certFile);
  const changeAddress = (): void => configure({ guestAddress: after(addresses, addresses.indexOf(address)) });
  const addressText = (
    <>
      {say().address}: <span>{address}</span> {address === LOOPBACK && `(${say().local})`}
    </>
  );
  return (
    <>
      {Object.keys(guests.value.guests).length > 0 ? (
        <ConfirmButton class={css.choice} disabled={addresses.length < 2} onConfirm={changeAddress}>
          {addressText}
        </ConfirmButton>
      ) : (
        <Button class={css.choice} disabled={addresses.length < 2} onPress={changeAddress}>
          {addressText}
        </Button>
      )}
      <Button
        class={css.choice}
        disabled={certificates.length < 2}
        onPress={() => configure({ guestCertificate: after(certificates, certificateIndex) })}
      >
        {say().certificate}: <span>{certificate?.certFile ?? say().selfSigned}</span>
      </Button>
    </>
  );
}

export function GuestsTab(): JSX.Element | null {
  const choices = useChoices();
  const { guestAddress, guestCertificate } = host().status.configuration;
  /** Switching off and on again comes back to the same address. */
  const [formerAddress, setFormerAddress] = useState(guestAddress);
  const { address, failure } = guests.value;
  if (!choices) return null;
  function switchTo(isOn: boolean): void {
    if (guestAddress) setFormerAddress(guestAddress);
    if (isOn !== Boolean(guestAddress))
      configure({ guestAddress: isOn ? (formerAddress ?? choices?.addresses[0] ?? LOOPBACK) : null });
  }
  return (
    <>
      <Choice<boolean>
        label={say().guests}
        value={Boolean(guestAddress)}
        options={[
          [false, say().off],
          [true, say().on],
        ]}
        onChange={switchTo}
      />
      {guestAddress ? <Entrance address={guestAddress} choices={choices} /> : <p class={css.note}>{say().isOff}</p>}
      {address && (
        <div class={css.guests}>
          {SEATS.map((seat) => (
            <SeatRow key={seat} seat={seat} />
          ))}
        </div>
      )}
      {address && (
        <p class={css.note}>
          {say().isOn(address)} {!guestCertificate && say().warning}
        </p>
      )}
      {failure && <p class={panels.failure}>{failure}</p>}
    </>
  );
}
