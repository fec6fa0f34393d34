import { getSystemErrorMap } from 'node:util';
import type { ZodType } from 'zod';

export const hasCode = (error: unknown, code: string): boolean => (error as NodeJS.ErrnoException).code === code;

/** An error in plain words, on one line: "no such file or directory" in place of "ENOENT: …, open '…'". */
export function describe(error: unknown): string {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  const plain = syscall && errno ? getSystemErrorMap().get(errno)?.[1] : undefined;
  return plain ?? String(message ?? error).replace(/\s+/g, ' ');
}

/** Wraps an error, and puts the file, address or action at which it happened before its message. */
export const failureAt = (place: string, cause: unknown): Error => new Error(`${place}: ${describe(cause)}`, { cause });

/** Each open log adds itself here, and is then given every message of `logError`. */
export const errorListeners = new Set<(message: string) => void>();

export function logError(error: unknown): void {
  const message = describe(error);
  console.error(`tumtris: ${message}`);
  for (const listener of errorListeners) listener(message);
}

/** Thrown for valid JSON with a wrong field. Bytes that are not JSON in UTF-8 throw a `SyntaxError` instead. */
export class FieldError extends Error {}

export class NewerVersionError extends Error {
  override message = 'version: this file is from a newer TUMtris; update TUMtris to use it';
}

/** `JSON.parse` counts characters from the start, which nobody can find in a long file. This names the line instead. */
function parseSyntax(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes('\n')) throw error;
    const lineAt = (position: string): number => text.slice(0, Number(position)).split('\n').length;
    throw new SyntaxError(describe(error).replace(/at position (\d+).*$/, (_, at) => `at line ${lineAt(at)}`));
  }
}

/** Parses and checks JSON. Its error names the first field that is wrong. */
export function parseJson<T>(schema: ZodType<T>, text: string): T {
  const result = schema.safeParse(parseSyntax(text));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new FieldError([issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
}
