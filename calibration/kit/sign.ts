// The sign that tells visitors how to begin, in English and German. Staff put up the pages that fit their table.
import { type PDFFont, type PDFPage, rgb, StandardFonts } from 'pdf-lib';
import { add, type Vec } from '../../shared/geometry.ts';
import { addPage, createPdf, fillPath, onPage, POINTS_PER_MM, type Rgb } from './paper.ts';
import { BACKDROP, BLUE, INK, PICTURE_MM, PICTURES, type Picture } from './sign-pictures.ts';

type Lines = readonly [heading: string, sentence: string];

interface Step {
  picture: Picture;
  en: Lines;
  de: Lines;
}

interface Sign {
  title: readonly [en: string, de: string];
  steps: readonly Step[];
  /** Labels of the lines that staff fill in by hand. */
  blanks?: readonly string[];
}

const CHOOSE: Step = {
  picture: PICTURES.choose,
  en: ['Touch the table and pick a game', 'The game itself shows you the first moves.'],
  de: ['Berühr den Tisch und wähl ein Spiel', 'Das Spiel zeigt dir die ersten Züge.'],
};

const JOIN: Step = {
  picture: PICTURES.join,
  en: ['Join in', 'Touch a free seat’s badge, even during a game.'],
  de: ['Spiel mit', 'Tipp auf einen freien Platz, auch mitten im Spiel.'],
};

const TITLE = ['Come and play!', 'Komm und spiel mit!'] as const;

const SIGNS: readonly Sign[] = [
  {
    title: TITLE,
    steps: [
      CHOOSE,
      {
        picture: PICTURES.lay,
        en: ['Lay a token on the falling piece', 'Take the one of the same shape. Fingers work too.'],
        de: ['Leg einen Stein auf das fallende Teil', 'Nimm den mit derselben Form. Finger gehen auch.'],
      },
      {
        picture: PICTURES.slide,
        en: ['Slide it, turn it, lift it', 'The piece follows the token until you lift it.'],
        de: ['Schieben, drehen, abheben', 'Das Teil folgt dem Stein, bis du ihn abhebst.'],
      },
      JOIN,
    ],
  },
  {
    title: TITLE,
    steps: [
      CHOOSE,
      {
        picture: PICTURES.drag,
        en: ['Drag the falling piece', 'One fingertip is enough. A tap turns the piece.'],
        de: ['Zieh das fallende Teil', 'Eine Fingerspitze genügt. Antippen dreht das Teil.'],
      },
      {
        picture: PICTURES.drop,
        en: ['Let go over a gap', 'A quick flick drops the piece at once.'],
        de: ['Lass über einer Lücke los', 'Mit einem schnellen Schubs fällt das Teil sofort.'],
      },
      JOIN,
    ],
  },
  {
    title: ['Play on your phone', 'Spiel mit deinem Handy'],
    steps: [
      {
        picture: PICTURES.wifi,
        en: ['Join the Wi-Fi named below', 'Stay on it, even if it has no internet.'],
        de: ['Geh in das WLAN, das unten steht', 'Bleib darin, auch wenn es kein Internet hat.'],
      },
      {
        picture: PICTURES.scan,
        en: ['Scan a code on the table', 'Each code is one seat. There is nothing to install.'],
        de: ['Scanne einen Code auf dem Tisch', 'Jeder Code ist ein Platz. Du musst nichts installieren.'],
      },
      {
        picture: PICTURES.play,
        en: ['Pick a game', 'Its controls appear on your phone.'],
        de: ['Wähl ein Spiel', 'Die Steuerung erscheint auf deinem Handy.'],
      },
    ],
    blanks: ['Wi-Fi / WLAN', 'Password / Passwort'],
  },
];

const LEFT_MM = 15;
const RIGHT_MM = 195;
const FIRST_STEP_MM = 60;
const STEP_MM = 53;
const BLANK_MM = 22;

interface Pen {
  page: PDFPage;
  fonts: Record<'plain' | 'bold', PDFFont>;
}

function print(
  { page, fonts }: Pen,
  text: string,
  at: Vec,
  weight: keyof Pen['fonts'],
  size: number,
  colour: Rgb,
): void {
  const maxWidth = (RIGHT_MM - at[0]) * POINTS_PER_MM;
  page.drawText(text, { ...onPage(page, at), font: fonts[weight], size, maxWidth, color: rgb(...colour) });
}

function drawStep(pen: Pen, { picture, en, de }: Step, at: Vec): void {
  for (const [path, colour] of [...BACKDROP, ...picture]) fillPath(pen.page, path, at, colour);
  for (const [[heading, sentence], downMm, colour] of [
    [en, 10, INK],
    [de, 32, BLUE],
  ] as const) {
    const start = add(at, [PICTURE_MM + 7, downMm]);
    print(pen, heading, start, 'bold', 19, colour);
    print(pen, sentence, add(start, [0, 8]), 'plain', 14, colour);
  }
}

function drawSign(pen: Pen, { title: [en, de], steps, blanks = [] }: Sign): void {
  print(pen, 'TUMtris', [LEFT_MM, 20], 'bold', 18, INK);
  print(pen, en, [LEFT_MM, 37], 'bold', 44, INK);
  print(pen, de, [LEFT_MM, 51], 'bold', 30, BLUE);
  for (const [index, step] of steps.entries()) drawStep(pen, step, [LEFT_MM, FIRST_STEP_MM + index * STEP_MM]);
  for (const [index, label] of blanks.entries()) {
    const y = FIRST_STEP_MM + steps.length * STEP_MM + (index + 0.7) * BLANK_MM;
    print(pen, label, [LEFT_MM, y], 'bold', 14, INK);
    const [start, end] = [onPage(pen.page, [LEFT_MM + PICTURE_MM + 7, y]), onPage(pen.page, [RIGHT_MM, y])];
    pen.page.drawLine({ start, end, color: rgb(...INK) });
  }
}

export async function signPdf(): Promise<Uint8Array> {
  const pdf = await createPdf('A sign for visitors');
  const fonts = {
    plain: pdf.embedStandardFont(StandardFonts.Helvetica),
    bold: pdf.embedStandardFont(StandardFonts.HelveticaBold),
  };
  for (const sign of SIGNS) drawSign({ page: addPage(pdf), fonts }, sign);
  return pdf.save();
}
