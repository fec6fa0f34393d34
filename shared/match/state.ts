import type { Game } from '../game-kit/game.ts';
import type { TableState } from '../table.ts';
import type { Attract } from './attract.ts';
import type { TapWatch } from './double-taps.ts';
import type { Context, MatchNews, Purpose } from './messages.ts';
import type { Playback } from './playback.ts';
import type { Recorder } from './recorder.ts';
import type { SavedSession, Session } from './session.ts';
import type { Visit } from './visit.ts';

/** The game that is on the table. */
export interface Current {
  purpose: Purpose;
  session: Session;
  /** Writes the study log, if this game has one. */
  recorder?: Recorder;
  /** Feeds a replay its inputs. */
  playback?: Playback;
}

/** A game that can be taken up again, and its log with it. All of its inputs so far have been reported. */
export interface SavedGame {
  session: SavedSession;
  recorder?: Recorder;
}

export interface SetAside {
  game: SavedGame;
  /** A visit that has ended goes with its game, so whoever starts something else gets nothing of it. */
  visit: Visit | null;
  leftMs: number;
}

/** The match's own count of the block that is on the table. */
export interface BlockClock {
  key: string;
  /** Those that all of the block's games have run for. */
  ticks: number;
  ticksSinceEnd: number;
  isOver: boolean;
}

/** Enough to go on in another thread or process. It survives JSON. */
export interface Checkpoint extends Pick<Match, 'visit' | 'setAside' | 'nextSeed' | 'block'> {
  game: SavedGame | null;
}

export interface Match extends TapWatch {
  /** Every game's rules, by its id. */
  games: Record<string, Game>;
  /** The time of day in UTC, for the study log. */
  isoTime(): string;
  context: Context;
  contacts: TableState;
  visit: Visit;
  current: Current | null;
  setAside: SetAside | null;
  block: BlockClock | null;
  attract: Attract;
  /** Each game that people start takes this seed, and the next takes one more. */
  nextSeed: number;
  speed: number;
  /** The clock as it was last handed in, and when on it the next tick is due. */
  nowMs: number;
  nextTickMs: number;
  withoutPageMs: number;
  /** How often a page has crashed since the game last got any further. */
  crashes: { count: number; atTicks: number };
  /** Whether subscribers are owed a snapshot. */
  hasChanged: boolean;
  /** What has not been handed to the host yet. */
  news: MatchNews[];
}
