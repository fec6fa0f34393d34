import { words } from '../theme/words.ts';

export const sayOfGuests = words(
  {
    scan: 'Scan to play',
    scanOrTap: 'Tap or scan',
    type: 'Headset: open',
    phone: 'On a phone',
    headset: 'In a headset',
    away: 'Away',
  },
  {
    scan: 'Scannen und mitspielen',
    scanOrTap: 'Tippen/Scannen',
    type: 'Headset: Öffne',
    phone: 'Am Handy',
    headset: 'Im Headset',
    away: 'Nicht da',
  },
);
