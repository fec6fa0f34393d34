// How a `JsonFile` gets a value when its file is missing or damaged. docs/reference/files.md has the table of cases.
import { createHash } from 'node:crypto';
import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Notice } from '../../../shared/doctor/notices.ts';
import { describe, FieldError, failureAt, NewerVersionError } from '../log/errors.ts';
import { type FileSpec, readJson, writeAtomically, writeJson } from './disk.ts';

export const LAST_GOOD_FOLDER = 'last-good';
export const DAMAGED_FOLDER = 'damaged';

/** Damaged copies may hold somebody's typing, so none is deleted. Once a file has this many, it is not repaired. */
const MAX_DAMAGED_COPIES = 20;
/** A notice on the screen has room to name this many wrong fields. */
const MAX_NAMED_FIELDS = 3;
/** Replacing one field can uncover a fault in the field that holds it, but no file is nested deeper than this. */
const MAX_NESTING = 8;

export interface Loaded<T> {
  value: T;
  /** What was done to the file, for the screen and for the log. */
  repair?: { notice: Notice; message: string };
  /** Why the file must not be written for now. */
  obstacle?: { kind: 'newer-version' | 'not-saved'; error: unknown };
}

const lastGoodOf = <T>(spec: FileSpec<T>): FileSpec<T> => ({
  ...spec,
  path: join(dirname(spec.path), LAST_GOOD_FOLDER, basename(spec.path)),
});

export const readLastGood = <T>(spec: FileSpec<T>): Promise<T> => readJson(lastGoodOf(spec)).catch(() => spec.initial);

/** A failure is ignored: the file itself is whole, and its next save writes the copy again. */
export async function saveLastGood<T>(spec: FileSpec<T>, value: T): Promise<void> {
  if (!isDeepStrictEqual(value, await readLastGood(spec)))
    await writeJson(lastGoodOf(spec).path, value).catch(() => undefined);
}

/** Copies a damaged file. The copy is named by its content, so a repair that is cut short and repeated leaves one. */
async function copyAside(path: string): Promise<string> {
  const bytes = await readFile(path);
  const prefix = `${basename(path, '.json')}-`;
  const name = `${prefix}${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}.json`;
  const folder = join(dirname(path), DAMAGED_FOLDER);
  const earlier = (await readdir(folder).catch(() => [])).filter((other) => other.startsWith(prefix) && other !== name);
  if (earlier.length >= MAX_DAMAGED_COPIES)
    throw new Error(`${folder} holds ${MAX_DAMAGED_COPIES} copies; clear it out`);
  await writeAtomically(join(folder, name), bytes);
  return `${DAMAGED_FOLDER}/${name}`;
}

type Fields = Record<PropertyKey, unknown>;

const valueAt = (root: unknown, path: PropertyKey[]): unknown =>
  path.reduce((value, key) => (value instanceof Object ? (value as Fields)[key] : undefined), root);

/** A list counts as one field, since a list that lacks an entry can mean something quite different. */
function fieldOf(path: PropertyKey[]): PropertyKey[] {
  const index = path.findIndex((key) => typeof key === 'number');
  return index < 0 ? path : path.slice(0, index);
}

/**
 * Takes each wrong field of `json` from `good`, or leaves it to its default where `good` has none, so that one mistake
 * in a hand-edited file does not cost the other fields. Returns nothing if the result is still invalid.
 */
function replaceWrongFields<T>(
  schema: z.ZodType<T>,
  json: unknown,
  good: T,
): { value: T; fields: string[] } | undefined {
  const fields = new Set<string>();
  for (let pass = 0; pass < MAX_NESTING; pass++) {
    const result = schema.safeParse(json);
    if (result.success) return { value: result.data, fields: [...fields] };
    const paths = result.error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
    );
    for (const path of paths.map(fieldOf)) {
      const [holder, key] = [valueAt(json, path.slice(0, -1)), path.at(-1)];
      if (key === undefined) return undefined;
      if (!(holder instanceof Object)) continue;
      const replacement = valueAt(good, path);
      if (replacement === undefined) delete (holder as Fields)[key];
      else (holder as Fields)[key] = replacement;
      fields.add(path.join('.'));
    }
  }
  return undefined;
}

async function repairDamaged<T>(spec: FileSpec<T>, damage: Error): Promise<Loaded<T>> {
  const { path, schema, initial } = spec;
  const good = await readLastGood(spec);
  const patched =
    damage.cause instanceof FieldError
      ? replaceWrongFields(schema, await readJson({ path, schema: z.unknown(), initial: null }), good)
      : undefined;
  const value = patched ? patched.value : good;
  try {
    // The copy is made first, so that a power cut loses neither the damaged text nor the file.
    const keptAs = await copyAside(path);
    await (value === initial ? rm(path) : writeJson(path, value));
    const fields = patched && { fields: patched.fields.slice(0, MAX_NAMED_FIELDS) };
    const source = patched ? 'its other fields' : value === initial ? 'the defaults' : 'the last good copy';
    const notice: Notice = { kind: 'recovered', file: basename(path), keptAs, ...fields };
    return { value, repair: { notice, message: `${describe(damage)}. Kept as ${keptAs}; using ${source}` } };
  } catch (failure) {
    const error = failureAt(`${describe(damage)}. It cannot be kept aside`, failure);
    return { value, obstacle: { kind: 'not-saved', error } };
  }
}

/** A missing file that has a last good copy was lost, and is put back. One that has no copy never existed. */
async function restoreMissing<T>(spec: FileSpec<T>): Promise<Loaded<T>> {
  const { path, initial } = spec;
  const value = await readJson(lastGoodOf(spec)).catch((error) =>
    error.cause instanceof NewerVersionError ? Promise.reject(error) : initial,
  );
  if (value === initial) return { value };
  const notice: Notice = { kind: 'restored', file: basename(path) };
  const repair = { notice, message: `${path} is missing; using the last good copy` };
  return writeJson(path, value).then(
    () => ({ value, repair }),
    (error) => ({ value, repair, obstacle: { kind: 'not-saved', error: failureAt(path, error) } }),
  );
}

/** Outside a kiosk, somebody is there to correct a wrong field or an unreadable file, so those two still throw. */
export async function readAndRepair<T>(spec: FileSpec<T>, isKiosk: boolean): Promise<Loaded<T>> {
  try {
    const value = await readJson(spec);
    if (value === spec.initial) return await restoreMissing(spec);
    await saveLastGood(spec, value);
    return { value };
  } catch (error) {
    const { cause } = error as Error;
    if (cause instanceof NewerVersionError) return { value: spec.initial, obstacle: { kind: 'newer-version', error } };
    if (!isKiosk && !(cause instanceof SyntaxError)) throw error;
    if (cause instanceof SyntaxError || cause instanceof FieldError) return repairDamaged(spec, error as Error);
    return { value: await readLastGood(spec), obstacle: { kind: 'not-saved', error } };
  }
}
