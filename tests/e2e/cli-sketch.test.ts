import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { distance } from '../../shared/geometry.ts';
import { landscapeSchema } from '../../shared/stored/landscape.ts';
import { tumtris } from '../support/cli.ts';
import { cmykJpegOf, phoneJpegOf, pngOf } from '../support/jpeg.ts';
import { drawScene, PENS, photograph, photographQuarters } from '../support/photos.ts';
import { testFolder } from '../support/test-folder.ts';

const SMALL = { width: 1200, height: 900 };

async function sketch(files) {
  const cwd = testFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  const args = ['sketch', ...Object.keys(files), '--out', 'My hills.json', '--data-dir', 'data'];
  const out = join(cwd, 'My hills.json');
  const result = await tumtris(args, { cwd }).ended;
  const read = (path) => landscapeSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  return {
    ...result,
    landscape: existsSync(out) ? read(out) : null,
    stored: () => read(join(cwd, result.stdout.trim())),
  };
}

/** From the corners of one landscape to the nearest of the other. */
function medianGap(one, other) {
  const corners = other.outlines.flat();
  const gaps = one.outlines.flat().map((at) => Math.min(...corners.map((corner) => distance(at, corner))));
  return gaps.sort((a, b) => a - b)[gaps.length >> 1];
}

test('PNGs, and JPEGs on their side in any order, give the same landscape, which the table then has', async () => {
  const photos = photographQuarters(drawScene('board', 1), SMALL);
  const filesOf = async (order, encode, ending) =>
    Object.fromEntries(
      await Promise.all(order.map(async (index) => [`p${index}.${ending}`, await encode(photos[index])])),
    );
  const png = await sketch(await filesOf([0, 1, 2, 3], pngOf, 'png'));
  const jpeg = await sketch(await filesOf([0, 2, 1, 3], phoneJpegOf, 'JPG'));
  expect([png.code, jpeg.code], png.stderr + jpeg.stderr).toEqual([0, 0]);
  expect(jpeg.stored()).toEqual({ ...jpeg.landscape, name: 'My hills' });
  expect(medianGap(jpeg.landscape, png.landscape)).toBeLessThan(8);
});

test('a CMYK JPEG on its side gives the same landscape as a PNG', async () => {
  const photo = photograph(drawScene('board', 1, 9, PENS.green), [0, 0], [0.58, 0.58], SMALL);
  const [png, cmyk] = [
    await sketch({ 'a.png': await pngOf(photo) }),
    await sketch({ 'a.jpg': await cmykJpegOf(photo) }),
  ];
  expect([png.code, cmyk.code], png.stderr + cmyk.stderr).toEqual([0, 0]);
  expect(medianGap(cmyk.landscape, png.landscape)).toBeLessThan(8);
});

test('a photo that cannot be used is named with what to do, and nothing is written', async () => {
  const scene = drawScene('sheet', 2);
  const whole = await phoneJpegOf(photograph(scene, [0, 0], [1, 1], SMALL));
  const cases = [
    [Buffer.from('words'), 'not a JPEG or PNG'],
    [whole.subarray(0, 60), 'damaged'],
    [Buffer.from('ffd8ffc9000b080010001001011100ffd9', 'hex'), 'ordinary JPEG'],
    [(await pngOf(photograph(scene, [0.4, 0.4], [0.6, 0.6], SMALL))).subarray(0, 5000), 'damaged'],
    [Buffer.concat([whole.subarray(0, whole.indexOf('ffda', 0, 'hex')), Buffer.from('ffd9', 'hex')]), 'damaged'],
    [await pngOf(photograph(scene, [0.4, 0.4], [0.6, 0.6], SMALL)), 'fewer than three markers'],
    [await pngOf(photograph(scene, [0, 0], [1, 1], { ...SMALL, blurPx: 7 })), 'blurred'],
  ];
  for (const [bytes, advice] of cases) {
    const { code, stderr, landscape } = await sketch({ 'photo.jpg': bytes });
    expect([code, landscape]).toEqual([1, null]);
    expect(stderr).toMatch(new RegExp(`^tumtris: photo.jpg: .*${advice}.*\n$`));
  }
});
