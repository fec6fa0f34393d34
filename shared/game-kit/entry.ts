import type { ZodType } from 'zod';
import type { Table } from '../table.ts';
import type { FigureSpecs } from './figures.ts';
import type { Game, Options, Seat, Skill } from './game.ts';
import type { KeySpecs } from './keys.ts';

export interface OptionSpec {
  values: readonly (string | number)[];
  initial: string | number;
  /** The modes that the option applies to, or all of them if this is absent. */
  modes?: readonly string[];
  /** Each value has high scores of its own. */
  ranked?: boolean;
  /** It can be changed in the middle of a game. */
  live?: boolean;
  /** It suits the people at the table now, and is not kept for the next. */
  fleeting?: boolean;
}

export type OptionsOf<Specs extends Record<string, OptionSpec>> = {
  [Name in keyof Specs]: Specs[Name]['values'][number];
};

/** A mode may open with a lesson, keep high scores, show in the attract loop, or be for staff alone. */
export type Trait = 'lesson' | 'scores' | 'attract' | 'staff';

/** What is known of a game before its rules have loaded. */
export interface GameEntry {
  id: string;
  /** The fewest and the most seats of each mode. A mode's name is unique across games. */
  modes: Record<string, readonly [min: number, max: number]>;
  traits: Record<string, readonly Trait[]>;
  /** The seats that a mode starts with, if they are not the fewest: the chooser's, and novice bots in the others. */
  initialSeats?: Record<string, readonly Seat[]>;
  /** The lobby's choices from a list of values. */
  options: Record<string, OptionSpec>;
  figures: FigureSpecs;
  keys?: KeySpecs;
  /** Describes what a seat may do from a phone or a headset, apart from keys, touches and poses. */
  actions?: ZodType;
  /** How long a guest may be away before a bot stands in or the game pauses, if not the usual few seconds. */
  awayGraceMs?: number;
  /** Describes what the game's own row of the lobby may choose. The rules get it as `setup.data`. */
  setupData?: ZodType;
  /** Describes what else that row may keep until the visitors leave, such as what they have made. */
  visitData?: ZodType;
  /** The bots that are best to watch, if not the experts. */
  attractSkill?: Skill;
  /**
   * The smallest table on which real tokens match its board, in their pitches: the longer side, then the shorter.
   * On a smaller one the game scales its board for fingers.
   */
  minCells: readonly [number, number];
  /** Rises with any change of the rules that makes old inputs play out differently. */
  rulesVersion: number;
  load(): Promise<{ game: Game }>;
}

export const appliesTo = ({ modes }: OptionSpec, mode: string): boolean => modes?.includes(mode) ?? true;

/** All of a game's options: as chosen where they apply to the mode, and otherwise as they begin. */
export const optionsFor = (entry: GameEntry, mode: string, chosen: Partial<Options> = {}): Options =>
  Object.fromEntries(
    Object.entries(entry.options).map(([name, spec]) => [
      name,
      (appliesTo(spec, mode) ? chosen[name] : undefined) ?? spec.initial,
    ]),
  );

/** Every game plays on a table of this size: the longer side, then the shorter. */
export const MIN_TABLE_MM = [640, 360] as const;

/** The largest pitch, in whole millimetres, at which real tokens match a game's board on a table of this size. */
export const largestPitchMm = ({ minCells }: Pick<GameEntry, 'minCells'>, sizeMm: Table['sizeMm']): number =>
  Math.floor(Math.min(Math.max(...sizeMm) / minCells[0], Math.min(...sizeMm) / minCells[1]));

/** Whether this table's tokens are small enough for a game's board. */
export const tokensFit = ({ minCells }: Pick<GameEntry, 'minCells'>, { sizeMm, pitchMm }: Table): boolean =>
  Math.max(...sizeMm) >= minCells[0] * pitchMm && Math.min(...sizeMm) >= minCells[1] * pitchMm;

export const fitsTable = (entry: GameEntry, table: Table): boolean =>
  tokensFit(entry, table) ||
  (Math.max(...table.sizeMm) >= MIN_TABLE_MM[0] && Math.min(...table.sizeMm) >= MIN_TABLE_MM[1]);
