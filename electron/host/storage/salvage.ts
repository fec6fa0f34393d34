// A mistake in one field of a hand-edited file must not cost the others.
import type { ZodType } from 'zod';

type Path = PropertyKey[];
type Fields = Record<PropertyKey, unknown>;

/** Mending one field can uncover a fault in the field round it, but no file is nested deeper than this. */
const MAX_PASSES = 8;

const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (value instanceof Object ? (value as Fields)[key] : undefined), root);

/** A list is mended whole, since one that lacks an entry can mean something quite different. */
function fieldOf(path: Path): Path {
  const index = path.findIndex((key) => typeof key === 'number');
  return index < 0 ? path : path.slice(0, index);
}

/**
 * Gives a file's value with each wrong field taken from `good`, or left to its default where `good` has none.
 * Gives nothing if that does not make it whole.
 */
export function salvage<T>(schema: ZodType<T>, file: unknown, good: T): { value: T; fields: string[] } | undefined {
  const fields = new Set<string>();
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const result = schema.safeParse(file);
    if (result.success) return { value: result.data, fields: [...fields] };
    const paths = result.error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
    );
    for (const path of paths.map(fieldOf)) {
      const [holder, key] = [valueAt(file, path.slice(0, -1)), path.at(-1)];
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
