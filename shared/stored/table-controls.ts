// This is apart from the schemas of table-kind.ts, because a phone loads it and does not load zod.
import type { Controls } from '../table.ts';
import type { TableChoice } from './table-kind.ts';

/** A table whose kind is not known yet behaves as a desktop. */
export const controlsFor = (choice: TableChoice | undefined): Controls =>
  !choice || choice.kind === 'desktop'
    ? { tokens: true, fingers: false, mouse: true }
    : { tokens: choice.hasTokens, fingers: true, mouse: false };
