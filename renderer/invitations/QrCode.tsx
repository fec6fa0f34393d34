import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { Invitation } from '../../shared/protocol/guest.ts';
import { forQrCode } from '../../shared/protocol/guest-address.ts';
import css from './invitations.module.css';

/** The light margin that a camera needs round a code, in squares. */
const QUIET_ZONE = 2;

export function QrCode({ invitation: { seat, address } }: { invitation: Invitation }): JSX.Element {
  const { size, path } = useMemo(() => {
    const code = encode(forQrCode(address), { border: QUIET_ZONE });
    const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, path: squares.join('') };
  }, [address]);
  return (
    <svg class={css.code} viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR" data-seat={seat} data-qr={address}>
      <path d={path} />
    </svg>
  );
}
