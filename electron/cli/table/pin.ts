import { createInterface } from 'node:readline/promises';
import { pinSchema } from '../../../shared/protocol/maintenance.ts';
import { openPin, resetPin } from '../../host/storage/pin.ts';
import { standardInput } from '../common/standard-input.ts';

export async function reset({ dataDir }: { dataDir: string }): Promise<void> {
  await resetPin(dataDir);
  console.error('The PIN is gone. The table asks for a new one at its next start, or when a corner is held.');
}

/** Reads the PIN from standard input, as other users can see a command's arguments. */
export async function set({ dataDir }: { dataDir: string }): Promise<void> {
  if (process.stdin.isTTY) console.error('New PIN, 4 to 8 digits:');
  const lines = createInterface({ input: standardInput() });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  const { data, error } = pinSchema.safeParse(value.trim());
  if (error) throw new Error(error.issues[0]?.message);
  if (!(await openPin(dataDir).set(data))) process.exitCode = 1;
}
