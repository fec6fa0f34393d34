import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cubeForPitch, pitchForTable } from '../../../calibration/kit/fit-table.ts';
import { type KitFile, kitFiles } from '../../../calibration/kit/kit.ts';
import type { Vec } from '../../../shared/geometry.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { failureAt, hasCode } from '../../host/log/errors.ts';

interface KitOptions {
  out: string;
  table?: Vec;
  pitch: number;
  cube?: number;
  sheet: number;
  kerf: number;
}

/** Returns whether the file already exists with this content. Throws if it exists with any other. */
async function isWritten(folder: string, { name, content }: KitFile): Promise<boolean> {
  const path = join(folder, name);
  try {
    if ((await readFile(path)).equals(Buffer.from(content))) return true;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return false;
    throw failureAt(path, error);
  }
  throw new Error(`${path} exists and differs, so nothing was written; choose another folder with --out`);
}

export async function writeKit({ out, table, sheet, kerf, ...given }: KitOptions): Promise<void> {
  const pitch = table ? pitchForTable(table) : given.pitch;
  const cube = given.cube ?? (table ? cubeForPitch(pitch, sheet) : DEFAULT_PROFILE.cubeMm);
  const files = await kitFiles({ pitchMm: pitch, cubeMm: cube, sheetMm: sheet, kerfMm: kerf });
  // Every file is checked before any is written, so that a folder never mixes two sets of measures.
  const missing: KitFile[] = [];
  for (const file of files) if (!(await isWritten(out, file))) missing.push(file);
  try {
    await mkdir(out, { recursive: true });
    for (const { name, content } of missing) await writeFile(join(out, name), content, { flag: 'wx' });
  } catch (error) {
    throw failureAt(out, error);
  }

  if (table) console.log(`For a table of ${table.join(' x ')} mm: a pitch of ${pitch} mm, with cubes of ${cube} mm.`);
  const width = Math.max(...files.map(({ name }) => join(out, name).length));
  for (const { name, purpose } of files) console.log(`${join(out, name).padEnd(width)}  ${purpose}`);
  if (pitch !== DEFAULT_PROFILE.pitchMm) {
    console.error(`Set the pitch to ${pitch} mm in the wizard's Measure step, or with a touch screen's size.`);
  }
}
