import { expect, test } from 'vitest';
import { signPdf } from '../../../calibration/kit/sign.ts';
import { pagesOf } from './pdf.ts';

const linesOf = ({ orders }) =>
  [...orders.matchAll(/<(\w+)> Tj/g)].map(([, hex]) => Buffer.from(hex, 'hex').toString('latin1'));

test('the sign has a page each for tokens, fingers and phones, in both languages, and no line wraps', async () => {
  const pages = await pagesOf(await signPdf());
  const [tokens, fingers, phones] = pages.map((page) => linesOf(page).join('\n'));
  expect(tokens).toMatch(/Lay a token.*Leg einen Stein/s);
  expect(fingers).toMatch(/Drag the falling piece.*Lass über einer Lücke los/s);
  expect(fingers).not.toMatch(/token|Stein/);
  expect(phones).toMatch(/Scan a code.*Scanne einen Code.*Passwort/s);
  // A text that had to wrap would show as two lines in one block.
  for (const page of pages) expect(linesOf(page)).toHaveLength(page.orders.match(/^BT$/gm).length);
});
