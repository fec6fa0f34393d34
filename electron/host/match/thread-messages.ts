import type { MatchOptions } from '../../../shared/match/match.ts';
import type { Command, MatchNews } from '../../../shared/match/messages.ts';
import type { Update } from '../../../shared/protocol/outbox.ts';

export interface ThreadOptions extends Pick<MatchOptions, 'context' | 'contacts' | 'seed'> {
  checkpointJson: string | undefined;
}

/** `flush` asks for the study log's last report and a checkpoint, and is answered with `flushed`. */
export type ToThread = Command | { type: 'flush' };

export type FromThread =
  | MatchNews
  /** It has taken in this many more `inputs` commands. */
  | ({ type: 'update'; inputBatches: number } & Omit<Update, 'changes'>)
  | { type: 'checkpoint'; json: string }
  | { type: 'flushed' };
