import type { GameState, Input, Options, Setup } from '../../shared/game-kit/game.ts';
import type { Pose } from '../../shared/geometry.ts';
import type { SavedGame } from '../../shared/match/recorder.ts';
import type { HostMessage, PageMessage } from '../../shared/protocol/messages.ts';
import type { RemoteMessage } from '../../shared/protocol/remote.ts';
import type { Shape } from '../../shared/shapes.ts';
import type { Participant } from '../../shared/study/records.ts';
import type { Change } from '../../shared/table.ts';

/** A game that a command has put on the table. */
export type StagedRole = Extract<RemoteMessage, { type: 'stage' }>['role'];

/** Only a `game` is played by the people at the table. The others are shown to them. */
export type Role = 'game' | 'lesson' | 'attract' | StagedRole;

export const isStaged = (role?: Role): role is StagedRole => role === 'simulation' || role === 'replay';

export interface Playing {
  role: Role;
  state: GameState;
  paused: boolean;
  /** What the pause menu has chosen, and the rules get when play goes on. */
  pendingOptions: Options;
}

export type ToWorker =
  | { type: 'connect'; url: string }
  | { type: 'ack' }
  | { type: 'start'; role: Role; setup: Setup; saved?: SavedGame; participant?: Participant }
  | { type: 'ping' }
  /** Asks for the game, to take it up later. */
  | { type: 'set-aside' }
  | { type: 'option'; name: string; value: string | number }
  | { type: 'pause'; paused: boolean }
  /** From the mouse, a touch screen or the keyboard. */
  | { type: 'input'; input: Input }
  /** Where the page holds a token of the virtual table; null lifts it. */
  | { type: 'carry'; shape: Shape; pose: Pose | null }
  | { type: 'host'; message: PageMessage };

export type FromWorker =
  | Exclude<HostMessage, { type: 'changes' | 'stage' | 'unstage' | 'part' | 'look' | 'poses' | 'peek' }>
  | { type: 'disconnected' }
  | { type: 'pong' }
  | { type: 'set-aside'; saved: SavedGame | null }
  /** Somebody in a tracked room is playing. */
  | { type: 'trigger' }
  /** The page answers each with `ack`. `state.events` holds what happened since the last one. */
  | { type: 'frame'; changes: Change[]; playing: Playing | null };
