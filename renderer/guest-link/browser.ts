// The link of the page that a guest has opened. The seat is kept in the page's address.
import { CODE_PATH, ID_FRAGMENT } from '../../shared/protocol/guest-address.ts';
import { connectGuest } from './link.ts';
import type { GuestLink, GuestListener } from './types.ts';

const STORED_ID = 'tumtris-guest';

/** A browser that blocks cookies throws at any use of its storage. Only a second scan of a spent code needs it. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function openGuestLink(listener: GuestListener): GuestLink {
  const code = CODE_PATH.exec(location.pathname)?.[1];
  const link = connectGuest(
    {
      origin: location.origin,
      code,
      id: code ? undefined : ID_FRAGMENT.exec(location.hash)?.[1],
      formerId: withStorage((storage) => ID_FRAGMENT.exec(`#${storage.getItem(STORED_ID)}`)?.[1]),
      onSeated(id) {
        history.replaceState(history.state, '', `/${location.search}#${id}`);
        withStorage((storage) => storage.setItem(STORED_ID, id));
      },
    },
    listener,
  );
  // A headset's own view says when it is away, as its page may count as hidden while it is worn.
  const own = { device: 'phone', isAway: false };
  const tell = (): void => link.setPresence({ isAway: own.isAway || (own.device === 'phone' && document.hidden) });
  document.addEventListener('visibilitychange', tell);
  tell();
  return {
    ...link,
    setPresence({ device, isAway }) {
      Object.assign(own, { device: device ?? own.device, isAway: isAway ?? own.isAway });
      link.setPresence({ device });
      tell();
    },
  };
}
