import { nestedSvg } from '../../calibration/kit/frames.ts';
import { launchBrowser } from '../support/browser.ts';
import { shoot } from './picture.ts';

/** A laser cutter wants hairlines, which a screen does not show. */
const STYLE = '<style>svg { width: 720px; height: auto } svg * { stroke-width: 0.7px !important }</style>';

export async function shootTokenFrames() {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setContent(STYLE + nestedSvg({ pitchMm: 50, cubeMm: 30, sheetMm: 6, kerfMm: 0.2 }));
    await shoot(page.locator('svg'), 'token-frames');
  } finally {
    await browser.close();
  }
}
