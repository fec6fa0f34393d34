// Community Core Vision's two TCP formats. Over UDP it sends TUIO 1.1, whose quirks are in tuio1.ts.
import { FlawError } from './flaws.ts';
import type { Message, Reading, Update } from './frame.ts';

export const XML_START = '<'.charCodeAt(0);
export const CCV_HEADER_BYTES = 8;
/** A binary record holds an id and five floats. The longer kind adds a width and a height. */
export const CCV_RECORD_BYTES = [24, 32] as const;
const MAGIC = [...'CCV\0'].map((letter) => letter.charCodeAt(0));

export const isCcvBinary = (bytes: Uint8Array): boolean => MAGIC.every((byte, index) => bytes[index] === byte);

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const ccvCount = (bytes: Uint8Array): number => viewOf(bytes).getUint32(MAGIC.length, true);

export function readCcvBinary(bytes: Uint8Array): Update {
  if (bytes.length < CCV_HEADER_BYTES) throw new FlawError({ kind: 'cut-off' });
  const count = ccvCount(bytes);
  const recordBytes = CCV_RECORD_BYTES.find((size) => CCV_HEADER_BYTES + size * count === bytes.length);
  if (!recordBytes) throw new FlawError({ kind: 'cut-off' });
  const view = viewOf(bytes);
  const readings = Array.from({ length: count }, (_, index): Reading => {
    const start = CCV_HEADER_BYTES + index * recordBytes;
    const float = (field: number): number => view.getFloat32(start + 4 * field, true);
    const size = recordBytes === CCV_RECORD_BYTES[1] ? ([float(6) || 0, float(7) || 0] as const) : undefined;
    return { sessionId: view.getInt32(start, true), at: [float(1), float(2)], angle: 0, size };
  });
  return {
    dialect: 'CCV binary',
    kind: 'cursor',
    alive: readings.map(({ sessionId }) => sessionId),
    readings,
    sequence: 0,
  };
}

/** The OSC messages that a packet of the Flash XML format spells out. */
export function readCcvXml(text: string): Message[] {
  // CCV's network library adds a delimiter after the closing tag, so the tag need not end the text.
  if (!text.includes('</OSCPACKET>'))
    throw new FlawError({ kind: text.includes('<OSCPACKET') ? 'cut-off' : 'not-tuio' });
  const messages: Message[] = [];
  for (const tag of text.split('<')) {
    const attribute = (name: string): string => tag.split(` ${name}="`)[1]?.split('"')[0] ?? '';
    if (tag.startsWith('MESSAGE ')) messages.push({ address: attribute('NAME'), args: [] });
    else if (tag.startsWith('ARGUMENT ')) {
      messages
        .at(-1)
        ?.args.push(attribute('TYPE') === 's' ? attribute('VALUE') : Number.parseFloat(attribute('VALUE')));
    }
  }
  return messages;
}
