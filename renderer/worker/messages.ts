import type { GameState, Input } from '../../shared/games/game.ts';
import type { Pose } from '../../shared/geometry.ts';
import type { HostMessage, PageMessage } from '../../shared/protocol.ts';
import type { Preferences } from '../../shared/settings.ts';
import type { Shape } from '../../shared/shapes.ts';
import type { Change, Table } from '../../shared/table.ts';

export interface Playing {
  state: GameState;
  paused: boolean;
}

export type ToWorker =
  | { type: 'connect'; url: string }
  | { type: 'ack' }
  | { type: 'start'; mode: string; table: Table; preferences: Preferences }
  | { type: 'pause'; paused: boolean }
  | { type: 'leave' }
  /** From the mouse, a touch screen or the keyboard. */
  | { type: 'input'; input: Input }
  /** Where the page holds a token of the virtual table; null lifts it. */
  | { type: 'carry'; shape: Shape; pose: Pose | null }
  | { type: 'host'; message: PageMessage };

export type FromWorker =
  | Exclude<HostMessage, { type: 'changes' }>
  | { type: 'disconnected' }
  /** The page answers each with `ack`. `state.events` holds what happened since the last one. */
  | { type: 'frame'; changes: Change[]; playing: Playing | null };
