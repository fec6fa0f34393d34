import { createSaver } from './saver.ts';
import type { Store } from './store.ts';

/** A stored value that play goes on with, whether or not it can be saved. */
export interface Kept<T> {
  readonly value: T;
  readonly isSaved: boolean;
  /** Takes effect at once, and is saved as soon as can be. */
  change(edit: (value: T) => T): void;
  /** Gives what is unsaved another try, and resolves when no save is under way. */
  settled(): Promise<void>;
}

/** A long outage may keep this many edits for the next try. Past that, the file gets the value as it is in memory. */
const MAX_UNSAVED_EDITS = 1000;

export async function keep<T>(store: Store<T>): Promise<Kept<T>> {
  let value: T = await store.read();
  let unsaved: ((value: T) => T)[] = [];

  const saver = createSaver(async () => {
    const latest = value;
    if (unsaved.length >= MAX_UNSAVED_EDITS) unsaved = [() => latest];
    const edits = [...unsaved];
    await store.update((stored) => edits.reduce((edited, edit) => edit(edited), stored));
    unsaved.splice(0, edits.length);
  });

  return {
    get value() {
      return value;
    },
    get isSaved() {
      return saver.isSaved;
    },
    change(edit) {
      value = edit(value);
      unsaved.push(edit);
      saver.request();
    },
    settled: saver.settled,
  };
}
