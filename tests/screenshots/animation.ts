// The README's animation: two bots play Versus with tokens, until a row clears.
import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import jpeg from 'jpeg-js';
import { TWO_BOTS } from './games.ts';
import { imagePath } from './picture.ts';
import { drawFrames, FRAME_MS, onTable, SETTLING_FRAMES, showTaped, tapeUntil } from './stop-motion.ts';

const SIZE = { width: 600, height: 450 };
const FRAMES_PER_PICTURE = 2;
const PICTURE_MS = FRAMES_PER_PICTURE * FRAME_MS;
const AROUND_CLEAR_MS = { before: 3700, after: 1000 };
const COLOURS = 255;
/** The palette's last place means "as in the picture before", which packs into almost nothing. */
const UNCHANGED = COLOURS;
const SAMPLE_EVERY = 12;

function encodeGif(pictures) {
  const samples = Buffer.concat(pictures.filter((_, index) => index % SAMPLE_EVERY === 0));
  const colours = gifenc.quantize(new Uint8Array(samples), COLOURS);
  const indexed = pictures.map((rgba) => gifenc.applyPalette(rgba, colours));
  const gif = gifenc.GIFEncoder();
  for (const [index, picture] of indexed.entries()) {
    const indices = picture.map((colour, pixel) => (colour === indexed[index - 1]?.[pixel] ? UNCHANGED : colour));
    gif.writeFrame(indices, SIZE.width, SIZE.height, {
      ...(index === 0 && { palette: colours }),
      delay: PICTURE_MS,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
  }
  gif.finish();
  return gif.bytes();
}

async function film(page) {
  await page.setViewportSize({ width: Math.round(1.32 * SIZE.width), height: SIZE.height });
  const isClear = (state) => state.timeMs > 32_000 && state.events.some(({ type }) => type === 'clear');
  const clearMs = await tapeUntil(page, isClear, { slowFromMs: 24_000, afterMs: AROUND_CLEAR_MS.after });
  const firstMs = clearMs - AROUND_CLEAR_MS.before;
  await showTaped(page, firstMs, 0);
  await drawFrames(page, SETTLING_FRAMES);
  const pictures = [];
  for (let timeMs = firstMs; timeMs < clearMs + AROUND_CLEAR_MS.after; timeMs += PICTURE_MS) {
    await showTaped(page, timeMs, PICTURE_MS);
    await drawFrames(page, FRAMES_PER_PICTURE);
    const shot = await page.screenshot({ type: 'jpeg', quality: 100, clip: { x: 0, y: 0, ...SIZE } });
    pictures.push(jpeg.decode(shot, { useTArray: true }).data);
  }
  return pictures;
}

export const shootAnimation = () =>
  onTable(['Options: Versus', ...TWO_BOTS], async (page) => {
    const path = imagePath('token.gif');
    writeFileSync(path, encodeGif(await film(page)));
    console.log(path);
  });
