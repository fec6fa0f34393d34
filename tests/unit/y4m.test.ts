import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseTableSize } from '../../electron/cli/common/table-size.ts';
import { shellWord } from '../../electron/cli/tracker/conversion.ts';
import { openRecording } from '../../electron/cli/tracker/recording.ts';
import { testFolder } from '../support/test-folder.ts';

async function framesIn(text, name = 'film') {
  const { film } = await openRecording(join(testFolder({ [name]: text }), name), {});
  return Array.from(film.frames, ({ picture, tMs }) => [Buffer.from(picture.data).toString(), tMs]);
}

test.each(['Cmono', 'C420', 'C420jpeg', 'C420mpeg2', 'C420paldv', 'Ip'])('%s is read at an odd size', async (tag) => {
  const colour = tag === 'Cmono' ? '' : 'uuuuvvvv';
  const text = `YUV4MPEG2 W3 H3 F5000000:85441 A0:0 ${tag}\nFRAME\nabcdefghi${colour}FRAME Ip XA=1\nFRAME\nxyz${colour}`;
  expect(await framesIn(text)).toEqual([
    ['abcdefghi', 0],
    ['FRAME\nxyz', expect.closeTo(17.0882, 6)],
  ]);
});

const HEADER = 'YUV4MPEG2 W2 H2 F60:1 Cmono\n';

test.each([
  ['YUV4MPEG2 W2', 'cut off in its header'],
  [HEADER, 'ends before frame 0'],
  [`${HEADER}FRAME\nabcdFRA`, 'frame 1: the film is cut off'],
  [`${HEADER}FRAME\nabcdFRAME\nabc`, 'frame 1: the film is cut off after 3 of 4 bytes'],
  [`${HEADER}FRAME\nabcdeFRAME\nabcd`, 'frame 1: the film is damaged'],
  ['YUV4MPEG2 W0 H2 F60:1\n', 'a width and a height'],
  ['YUV4MPEG2 W2 H2 F0:0\n', 'a frame rate'],
  ['YUV4MPEG2 W2 H2 F60:1 C444\n', '-pix_fmt gray -f yuv4mpegpipe -'],
  ['YUV4MPEG2 W2 H2 F60:1 C420p10\n', '"420p10", not 8-bit'],
  ['YUV4MPEG2 W1920 H1201 F60:1\n', '-vf scale=1920:1200'],
  ['\0\0\0\x20ftypisom', 'MP4 or QuickTime, not Y4M'],
  ['RIFF\0\0\0\0AVI LIST', 'AVI, not Y4M'],
])('%j is refused', (text, message) => expect(framesIn(text)).rejects.toThrow(message));

test('a header without an end is refused', () => expect(framesIn('YUV4MPEG2 '.repeat(500))).rejects.toThrow('4096'));

test('a path in the ffmpeg command is one word for the shell', () => {
  expect(shellWord('films/a.mp4', 'linux')).toBe('films/a.mp4');
  expect(shellWord("Jo's $film.mp4", 'linux')).toBe(String.raw`'Jo'\''s $film.mp4'`);
  expect(shellWord('a  b.mp4', 'linux')).toBe(String.raw`$'a\x20\x20b.mp4'`);
  expect(shellWord(String.raw`C:\My films\a.mp4`, 'win32')).toBe(String.raw`"C:\My films\a.mp4"`);
});

test.each(['1000x750', '1000X750', '1000×750', ' 1000 x 750 ', '1000mm*750mm', '1000,0 × 750.0 mm'])(
  '"%s" is a table size',
  (text) => expect(parseTableSize(text)).toEqual([1000, 750]),
);

test.each(['', '1000', '1000x', '99x750', '1000x10001', '1.000x750', '100x75cm', '1000x750x5'])(
  '"%s" is no table size',
  (text) => expect(() => parseTableSize(text)).toThrow('such as 1000x750'),
);
