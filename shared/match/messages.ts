// What a match is told, and what it tells. All of it is plain data, as it passes between threads.
import type { GameState, Input, Options, Setup } from '../game-kit/game.ts';
import type { ActionInput, Guests } from '../game-kit/guests.ts';
import type { Offer } from '../game-kit/offers.ts';
import type { PoseInput } from '../game-kit/pose.ts';
import type { BlockProgress, GroupVisit } from '../playtest/block.ts';
import type { Score } from '../stored/ranking.ts';
import type { Preferences, PreferencesChange } from '../stored/settings.ts';
import type { ReplayPart, Report } from '../study/records.ts';
import type { Table } from '../table.ts';
import type { Visit } from './visit.ts';

/** A game that a command has put on the table. */
export type StagedPurpose = 'simulation' | 'replay';

/** Only a `game` is played by the people at the table. The others are shown to them. */
export type Purpose = 'game' | 'lesson' | 'attract' | StagedPurpose;

export const isStaged = (purpose?: Purpose): purpose is StagedPurpose =>
  purpose === 'simulation' || purpose === 'replay';

/** The game that is on the table, at one moment. Its events travel beside it. */
export interface Snapshot {
  purpose: Purpose;
  state: GameState;
  ticks: number;
  paused: boolean;
  /** What the pause menu has chosen, and the rules get when play goes on. */
  pendingOptions: Options;
  /** The seats that people can take now. */
  offers: Offer[];
}

/** Tells one game's snapshots from the next game's. */
export const gameKeyOf = (snapshot: Pick<Snapshot, 'purpose' | 'state'> | null): string =>
  snapshot ? `${snapshot.purpose} ${snapshot.state.setup.seed}` : '';

/** What the host knows and a match needs. */
export interface Context extends Pick<Preferences, 'games' | 'memories'> {
  table: Table;
  hiddenGames: readonly string[];
  keepsStudyLog: boolean;
  /** In a kiosk, nothing that a visitor chooses or achieves is stored, apart from scores and drawings. */
  kiosk: boolean;
  /** Whether a table's page is connected. Without one, the attract loop rests and the visit runs out. */
  hasPage: boolean;
  /** Somebody is choosing or setting something at the table, which a guest must not interrupt by starting a game. */
  isTableInUse?: boolean;
  guests?: Guests;
  /** What a study asks of each seat's guest. */
  forms?: Record<number, unknown>;
  /** While a study's group has the table, only its blocks are played, and nothing times out. */
  groupVisit?: GroupVisit;
}

/** What a guest who may lead can ask for. */
export type Lead = { type: 'start'; mode: string } | { type: 'again' | 'leave' } | { type: 'pause'; paused: boolean };

export type Command =
  | { type: 'context'; context: Context }
  | { type: 'inputs'; inputs: readonly (Input | PoseInput)[] }
  /** It bears the guest's seat. A guest's touch is no contact on the table, so no page hears of it. */
  | { type: 'guest-input'; input: Input | PoseInput | ActionInput }
  | { type: 'guest-lead'; seat: number; lead: Lead }
  | { type: 'visit'; change: Partial<Visit> }
  /** `side` is where the mode was chosen, in quarter turns from the table's usual side. */
  | { type: 'start'; mode: string; side: number; isForGuests?: boolean }
  /** Starts the game that has just ended once more, with the same people, options and world. */
  | { type: 'again' }
  /** A kiosk's visitor has changed a preference. */
  | { type: 'prefer'; change: PreferencesChange }
  | { type: 'pause'; paused: boolean }
  | { type: 'option'; name: string; value: string | number }
  /** Takes the game off the table. One that is unfinished can be taken up again for a while, unless the visit ends. */
  | { type: 'leave'; endsVisit: boolean }
  /** Ends the visit, and keeps it with its game for a while. */
  | { type: 'set-aside' }
  | { type: 'take-up' }
  /** Drops the visit and the games that bear this participant's code. */
  | { type: 'forget'; code: number }
  /** Puts a name to the score of the game that has just ended. */
  | { type: 'sign'; name: string }
  /** A table's page has gone. */
  | { type: 'page-lost'; hasCrashed: boolean }
  | { type: 'stage'; purpose: StagedPurpose; setup: Setup }
  /** More of a staged replay. */
  | { type: 'part'; part: ReplayPart }
  | { type: 'unstage' }
  /** Game time runs this many times as fast as the clock. */
  | { type: 'speed'; factor: number };

/** What a match reports besides its snapshots. */
export type MatchNews =
  /** `setAside` is the mode of the game that can be taken up. */
  | { type: 'visit'; visit: Visit; setAside: string | null }
  /** The people have left, and so the guests' codes end. */
  | { type: 'visit-ended' }
  | ({ type: 'block' } & BlockProgress)
  | { type: 'score'; table: string; score: Omit<Score, 'day'> }
  | { type: 'memory'; gameId: string; memory: Options }
  | Report;
