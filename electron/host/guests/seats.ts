// Which device holds which seat, and the codes that open the others. It knows no socket, and is handed the time.
import { randomInt, timingSafeEqual } from 'node:crypto';
import type { Guest, Guests } from '../../../shared/game-kit/guests.ts';
import { SEATS } from '../../../shared/game-kit/pose.ts';
import type { Credentials, Farewell } from '../../../shared/protocol/guest.ts';
import { createAllowance, GUESSES } from './limits.ts';

/** 16 of these make 80 bits. Capitals and digits give a QR code its largest squares. */
const CODE = { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567', length: 16 };
const TYPED_CODE = { alphabet: '0123456789', length: 8 };
/** After this long away, a guest's seat is offered to others too. It stays the guest's until somebody takes it. */
export const KEPT_MS = 30_000;
/** So many devices that lost their seats while they were away are told why when they come back. */
const MAX_FAREWELLS = 32;

export interface Holder extends Guest {
  id: string;
  awaySinceMs: number;
}

interface Codes {
  code: string;
  typedCode: string;
}

export interface Seats {
  holders: Map<number, Holder>;
  /** The seats that may be offered, if not all. */
  invited: readonly number[] | null;
  guests(): Guests;
  /** The seats that can be taken now, with their codes. */
  open(nowMs: number): ({ seat: number } & Codes)[];
  /** Gives the device's seat, or why it has none. Whoever had that seat before has been released. */
  admit(credentials: Credentials, nowMs: number): number | Farewell;
  setPresence(seat: number, presence: Partial<Guest>, nowMs: number): void;
  release(seat: number, why: Farewell): void;
  /** Releases every seat, and ends every code. */
  reset(why: Farewell): void;
}

const draw = ({ alphabet, length }: typeof CODE): string =>
  Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');

const newCodes = (): Codes => ({ code: draw(CODE), typedCode: draw(TYPED_CODE) });

function isSameSecret(own: string, given = ''): boolean {
  const bytes = Buffer.from(given);
  return bytes.length === own.length && timingSafeEqual(bytes, Buffer.from(own));
}

export function createSeats(onRelease: (seat: number, why: Farewell) => void): Seats {
  const holders = new Map<number, Holder>();
  let codes = SEATS.map(newCodes);
  let farewells: [id: string, why: Farewell][] = [];
  const guesses = createAllowance(GUESSES);

  const seatOf = (id?: string): number | undefined => [...holders].find(([, held]) => isSameSecret(held.id, id))?.[0];

  function isOpen(seat: number, nowMs: number): boolean {
    const holder = holders.get(seat);
    return (
      (seats.invited?.includes(seat) ?? true) && (!holder || (holder.isAway && nowMs - holder.awaySinceMs >= KEPT_MS))
    );
  }

  function dismiss(seat: number, { id }: Holder, why: Farewell): void {
    farewells = [[id, why], ...farewells.slice(0, MAX_FAREWELLS - 1)];
    onRelease(seat, why);
  }

  function take(seat: number, { id, device, isAway }: Credentials, nowMs: number): number {
    const former = holders.get(seat);
    holders.set(seat, { id, device, isAway, awaySinceMs: nowMs });
    codes[seat] = newCodes();
    // This comes last, so that the seat never looks free in between.
    if (former) dismiss(seat, former, 'replaced');
    return seat;
  }

  const seats: Seats = {
    holders,
    invited: null,
    guests: () => Object.fromEntries([...holders].map(([seat, { device, isAway }]) => [seat, { device, isAway }])),
    open: (nowMs) => codes.map((own, seat) => ({ seat, ...own })).filter(({ seat }) => isOpen(seat, nowMs)),
    admit(credentials, nowMs) {
      const { id, code, formerId, device, isAway } = credentials;
      const [own, former] = [seatOf(id), seatOf(formerId)];
      if (own !== undefined) {
        seats.setPresence(own, { device, isAway }, nowMs);
        return own;
      }
      const isTyped = code?.length === TYPED_CODE.length;
      guesses.drip();
      if (isTyped && guesses.content < 1) return 'too-many-guesses';
      const offered = seats.open(nowMs).find((open) => isSameSecret(isTyped ? open.typedCode : open.code, code));
      if (offered) {
        // The same phone has scanned another seat's code, and left its first page behind.
        if (former !== undefined && holders.get(former)?.isAway) seats.release(former, 'replaced');
        return take(offered.seat, credentials, nowMs);
      }
      if (isTyped) guesses.tryRemoveTokens(1);
      if (former !== undefined) return take(former, credentials, nowMs);
      return (code === undefined && farewells.find(([gone]) => gone === id)?.[1]) || 'unknown-code';
    },
    setPresence(seat, presence, nowMs) {
      const holder = holders.get(seat);
      if (holder) Object.assign(holder, presence, !holder.isAway && { awaySinceMs: nowMs });
    },
    release(seat, why) {
      const holder = holders.get(seat);
      if (!holder) return;
      holders.delete(seat);
      dismiss(seat, holder, why);
    },
    reset(why) {
      codes = SEATS.map(newCodes);
      for (const seat of [...holders.keys()]) seats.release(seat, why);
    },
  };
  return seats;
}
