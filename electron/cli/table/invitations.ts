// Prints the guests' codes where no window shows them.
import { renderUnicodeCompact } from 'uqr';
import type { Invitation } from '../../../shared/protocol/guest.ts';
import { forQrCode, groupedCode } from '../../../shared/protocol/guest-address.ts';
import type { Host } from '../../host/host.ts';

/** White on black, whatever the terminal's own colours are. The blocks are a code's light squares. */
const inContrast = (line: string): string => `\x1b[97;40m${line}\x1b[0m`;

function textOf({ seat, address, typedCode }: Invitation): string {
  const lines = renderUnicodeCompact(forQrCode(address), { border: 2 }).split('\n');
  const heading = `Seat ${seat + 1}: ${address} (or open ${new URL(address).host} and type ${groupedCode(typedCode)})`;
  return ['', heading, ...(process.stdout.isTTY ? lines.map(inContrast) : lines)].join('\n');
}

/** Prints the code of each free seat, and from then on each new one. */
export function printInvitations({ invitations, events }: Host): void {
  let printed: Invitation[] = [];
  function print(open: Invitation[]): void {
    for (const invitation of open)
      if (!printed.some(({ address }) => address === invitation.address)) console.log(textOf(invitation));
    printed = open;
  }
  print(invitations);
  events.on('invitations', print);
}
