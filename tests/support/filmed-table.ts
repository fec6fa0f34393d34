// A table under Chromium's fake camera, on which things are laid as on the tracker of `play.ts`.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { approach } from '../../shared/geometry.ts';
import { createFilm, y4mChunks } from './simulator/film.ts';

const HZ = 30;
/** The browser's loop does not keep strict turns between two frames, so lights that alternate get a longer film. */
const ALTERNATING_PAIRS = 4;
const STEP = { mm: 12, radians: 0.1 };

function kindOf(shape) {
  if (typeof shape === 'number') return { kind: 'marker', symbol: shape };
  return shape.length === 1 ? { kind: 'token', shape } : { kind: shape };
}

/**
 * The browser loops a film of two frames, one for each light, and reads it from `path` each time.
 * `settings` are those of `createFilm`.
 */
export function filmTable(path, settings) {
  const things = new Set();
  let camera = { hz: HZ, leadMs: 0, ...settings };

  function shoot(flag = 'r+') {
    const lying = [...things].map(({ shape, pose }) => ({ ...kindOf(shape), ...pose, fromMs: -Infinity }));
    const film = createFilm(lying, { ...camera, forMs: 1500 / camera.hz });
    const [header, ...pair] = y4mChunks(film);
    const pairs = Array(camera.optics === 'alternating' ? ALTERNATING_PAIRS : 1).fill(pair);
    writeFileSync(path, Buffer.concat([header, ...pairs.flat()]), { flag });
  }
  shoot('w');

  const frames = (count) => sleep((count * 1000) / camera.hz);

  function lay(pose, shape = 'finger') {
    const thing = { shape, pose };
    things.add(thing);
    shoot();
    return {
      async slide(target) {
        while (thing.pose !== target) {
          thing.pose = approach(thing.pose, target, STEP.mm, STEP.radians);
          shoot();
          await frames(1);
        }
      },
      lift() {
        things.delete(thing);
        shoot();
      },
    };
  }

  function change(more) {
    camera = { ...camera, ...more };
    shoot();
  }

  const switches = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${path}`,
  ];
  return { lay, frames, change, switches };
}

/**
 * A table's errors, without the warning of a picture that a busy page has lost as it gave the camera's stream to the
 * worker. The page's own code never holds a picture, so it has none to close.
 */
export const errorsBesidesHandOver = ({ errors, address }) =>
  errors.filter((error) => !(error.startsWith('A VideoFrame was garbage collected') && error.endsWith(`(${address})`)));
