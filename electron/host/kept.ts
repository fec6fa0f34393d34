import { complain } from './errors.ts';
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

export const TRY_AGAIN_MS = 3000;

export async function keep<T>(store: Store<T>): Promise<Kept<T>> {
  let value: T = await store.read();
  let unsaved: ((value: T) => T)[] = [];
  let isSaved = true;
  let saving: Promise<void> | undefined;
  let nextTry: NodeJS.Timeout | undefined;

  function startSaving(): void {
    clearTimeout(nextTry);
    if (unsaved.length > 0) saving ??= save();
  }

  /** Edits come faster than a disk writes, so those that have piled up go together. */
  async function save(): Promise<void> {
    for (let edits = unsaved; edits.length > 0; edits = unsaved) {
      unsaved = [];
      try {
        await store.update((stored) => edits.reduce((edited, edit) => edit(edited), stored));
        isSaved = true;
      } catch (error) {
        if (isSaved) complain(error);
        isSaved = false;
        const latest = value;
        unsaved = edits.length < MAX_UNSAVED_EDITS ? [...edits, ...unsaved] : [() => latest];
        nextTry = setTimeout(startSaving, TRY_AGAIN_MS).unref();
        break;
      }
    }
    saving = undefined;
  }

  return {
    get value() {
      return value;
    },
    get isSaved() {
      return isSaved;
    },
    change(edit) {
      value = edit(value);
      unsaved.push(edit);
      startSaving();
    },
    async settled() {
      // The signal that ends the program also makes `atomically` drop the save that is under way.
      await saving;
      startSaving();
      await saving;
    },
  };
}
