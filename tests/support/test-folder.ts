import { onTestFinished } from 'vitest';
import { type Files, makeFolder, removeFolder } from './cli.ts';

/** A folder that lasts as long as the running test. */
export function testFolder(files?: Files) {
  const path = makeFolder(files);
  onTestFinished(() => removeFolder(path));
  return path;
}
