// Tells other video formats by their first bytes, and words the ffmpeg command that turns them into Y4M.
import { MAX_PICTURE_PX } from '../../../shared/camera/detector.ts';
import { STANDARD_INPUT } from './byte-source.ts';

/** Each pattern is matched against the first bytes in hexadecimal. */
const FORMATS: readonly [name: string, start: RegExp][] = [
  ['MP4 or QuickTime', /^00.{6}(66747970|6d6f6f76|6d646174|77696465|66726565|736b6970)/],
  ['AVI', /^52494646.{8}415649/],
  ['Matroska or WebM', /^1a45dfa3/],
  ['Windows Media', /^3026b275/],
  ['MPEG', /^(000001|00000001|4740)/],
  ['Ogg', /^4f676753/],
  ['Flash video', /^464c5601/],
  ['GIF', /^47494638/],
  ['JPEG', /^ffd8ff/],
];

export const videoFormatOf = (head: Buffer): string | undefined =>
  FORMATS.find(([, start]) => start.test(head.toString('hex')))?.[0];

/** Writes a path as one word for the system's shell. */
export function shellWord(path: string, platform = process.platform): string {
  if (platform === 'win32') return /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
  if (/^[\w./:-]+$/.test(path)) return path;
  // A message is one line with single spaces, so any other blank is spelled out.
  if (!/[^\S ]| {2}|\p{Cc}/u.test(path)) return `'${path.replaceAll("'", String.raw`'\''`)}'`;
  const spelled = (text: string) => Buffer.from(text).toString('hex').replace(/../g, String.raw`\x$&`);
  return `$'${path.replace(/[\s\p{Cc}'\\]/gu, spelled)}'`;
}

const [MAX_WIDTH, MAX_HEIGHT] = MAX_PICTURE_PX;
const SHRINK = `-vf scale=${MAX_WIDTH}:${MAX_HEIGHT}:force_original_aspect_ratio=decrease `;

/** Ends a message about a film that cannot be read as it is. */
export function conversionAdvice(path: string, { isTooLarge = false } = {}): string {
  // ffmpeg takes what comes before a colon for a protocol, unless it is a drive's letter.
  const input = path === STANDARD_INPUT ? 'FILE' : shellWord(/^[^/\\]{2,}:/.test(path) ? `file:${path}` : path);
  const command = `ffmpeg -v error -i ${input} ${isTooLarge ? SHRINK : ''}-pix_fmt gray -f yuv4mpegpipe -`;
  return `give "-" for the file, and pipe in the output of: ${command}`;
}
