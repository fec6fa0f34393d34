import { writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { shrink } from '../../../shared/sketch/picture.ts';
import { openSketch, type Picture, type Progress, type Sketch, SketchError } from '../../../shared/sketch/sketch.ts';
import { MAX_SHOTS } from '../../../shared/sketch/types.ts';
import { type Landscape, MAX_LANDSCAPE_NAME } from '../../../shared/stored/landscape.ts';
import { failureAt } from '../../host/log/errors.ts';
import { saveLandscape } from '../../host/storage/landscapes.ts';
import { readPhoto } from './photo.ts';

interface Photo {
  path: string;
  picture: Picture;
}

/** Photos come in any order, so one that shares no markers with those so far waits for the rest. */
function addAll(sketch: Sketch, photos: Photo[]): Progress | undefined {
  let progress: Progress | undefined;
  for (let waiting = photos; waiting.length > 0; ) {
    const round = waiting;
    waiting = round.filter(({ path, picture }) => {
      try {
        progress = sketch.add(picture);
        return false;
      } catch (error) {
        if (error instanceof SketchError && error.problem === 'unlinked') return true;
        throw failureAt(path, error);
      }
    });
    if (waiting.length === round.length) throw failureAt(waiting[0]?.path ?? '', new SketchError('unlinked'));
  }
  return progress;
}

export async function sketchFiles(
  paths: string[],
  { out, name, dataDir }: { out: string; name?: string; dataDir: string },
): Promise<void> {
  if (paths.length > MAX_SHOTS) throw new Error(`a drawing takes at most ${MAX_SHOTS} photos`);
  const photos: Photo[] = [];
  for (const path of paths) {
    const picture = await readPhoto(path).catch((error) => {
      throw failureAt(path, error);
    });
    photos.push({ path, picture: shrink(picture) });
  }
  const sketch = await openSketch();
  const progress = addAll(sketch, photos);
  const landscape: Landscape = {
    version: 1,
    name: (name?.trim() || parse(out).name).slice(0, MAX_LANDSCAPE_NAME),
    outlines: sketch.finish(),
  };
  await writeFile(out, `${JSON.stringify(landscape)}\n`, { flag: 'wx' }).catch((error) => {
    throw failureAt(out, error);
  });
  console.log(await saveLandscape(dataDir, landscape));
  console.error(`The photos show ${Math.floor(100 * (progress?.coverage ?? 0))}% of the drawing's area.`);
}
