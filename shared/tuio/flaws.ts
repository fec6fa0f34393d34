// What can be wrong with a packet, as plain data and in words. The page imports this too.

/** `message` is an OSC address that we know, with its command if it has one. */
export type Flaw =
  | { kind: 'empty' | 'too-long' | 'cut-off' | 'not-tuio' | 'bad-osc' | 'no-frm' | 'no-alive' }
  | { kind: 'no-command'; message: string }
  | { kind: 'few-values'; message: string; count: number; needed: number }
  | { kind: 'not-a-number' | 'not-whole'; message: string; position: number };

/** Thrown by whatever reads a packet, and caught in `readDatagram`. */
export class FlawError extends Error {
  readonly flaw: Flaw;

  constructor(flaw: Flaw) {
    super(flaw.kind);
    this.flaw = flaw;
  }
}

function inBothLanguages(flaw: Flaw): readonly [english: string, german: string] {
  switch (flaw.kind) {
    case 'empty':
      return ['The packet is empty.', 'Das Paket ist leer.'];
    case 'too-long':
      return ['The packet is longer than 64 KiB.', 'Das Paket ist länger als 64 KiB.'];
    case 'cut-off':
      return ['The packet ends before its contents do.', 'Das Paket endet vor seinem Inhalt.'];
    case 'not-tuio':
      return [
        'The packet is neither OSC nor a format of CCV or libTISCH.',
        'Das Paket ist weder OSC noch ein Format von CCV oder libTISCH.',
      ];
    case 'bad-osc':
      return [
        'A message breaks the rules of OSC: its address, type tags and values do not fit together.',
        'Eine Nachricht verletzt die OSC-Regeln: Adresse, Typangaben und Werte passen nicht zusammen.',
      ];
    case 'no-frm':
      return ['A TUIO 2 packet does not begin with "frm".', 'Ein TUIO-2-Paket beginnt nicht mit „frm“.'];
    case 'no-alive':
      return [
        'Positions arrive, but no "alive" message says which contacts are on the table.',
        'Positionen kommen an, aber keine „alive“-Nachricht sagt, welche Kontakte auf dem Tisch sind.',
      ];
    case 'no-command':
      return [
        `"${flaw.message}" does not begin with a command such as "set" or "alive".`,
        `„${flaw.message}“ beginnt nicht mit einem Befehl wie „set“ oder „alive“.`,
      ];
    case 'few-values':
      return [
        `"${flaw.message}" has too few values: ${flaw.count} instead of at least ${flaw.needed}.`,
        `„${flaw.message}“ hat zu wenige Werte: ${flaw.count} statt mindestens ${flaw.needed}.`,
      ];
    case 'not-a-number':
      return [
        `Value ${flaw.position} of "${flaw.message}" is not a number.`,
        `Wert ${flaw.position} von „${flaw.message}“ ist keine Zahl.`,
      ];
    case 'not-whole':
      return [
        `Value ${flaw.position} of "${flaw.message}" is not a whole number.`,
        `Wert ${flaw.position} von „${flaw.message}“ ist keine ganze Zahl.`,
      ];
  }
}

/** One sentence, which holds none of the sender's own text. */
export const describeFlaw = (flaw: Flaw, language: 'en' | 'de'): string =>
  inBothLanguages(flaw)[language === 'de' ? 1 : 0];
