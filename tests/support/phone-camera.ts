import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createFilm } from './handheld/film.ts';
import { createPhone, loopWay } from './handheld/phone.ts';
import { drawWhiteboard } from './handheld/whiteboard.ts';
import { testFolder } from './test-folder.ts';

/**
 * Chromium's fake camera, as a phone that is held towards a whiteboard with a landscape. It loops a film of one
 * second, on which a sweep comes to its end. Few frames a second keep the pages from starving each other.
 */
export function phoneCamera({
  seed = 1,
  isUpright = false,
  framesPerS = 8,
  folder = testFolder(),
  wayOf = loopWay,
} = {}) {
  const [board, phone] = [drawWhiteboard(seed), createPhone(seed, isUpright)];
  const film = createFilm(board, phone, wayOf(phone, board));
  const noColour = Buffer.alloc((film.width * film.height) / 2, 128);
  const frames = Array.from({ length: Math.round(film.durationS * framesPerS) }, (_, frame) => [
    Buffer.from('FRAME\n'),
    Uint8Array.from(film.greyAt(frame / framesPerS)).map((level) => 16 + (219 / 255) * level),
    noColour,
  ]);
  const head = `YUV4MPEG2 W${film.width} H${film.height} F${framesPerS}:1 Ip A1:1 C420jpeg\n`;
  const path = join(folder, 'phone.y4m');
  writeFileSync(path, Buffer.concat([Buffer.from(head), ...frames.flat()]));
  const switches = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${path}`];
  return { board, film, switches: [...switches, '--use-fake-ui-for-media-stream'] };
}
