import type { MatchOptions } from '../../../shared/match/match.ts';
import type { Command, MatchNews } from '../../../shared/match/messages.ts';
import type { Update } from '../../../shared/protocol/outbox.ts';

export interface ThreadOptions extends Pick<MatchOptions, 'context' | 'contacts' | 'seed'> {
  checkpointJson: string | undefined;
}

/** `input` is a change that somebody has made, and `any` is also one that only time has made. */
export type Want = 'input' | 'any';

/** Asks for one more view for a seat's guest, at the next such change. A new `id` starts afresh, and null ends it. */
export interface FeedRequest {
  type: 'feed';
  seat: number;
  id: number;
  want: Want | null;
}

/** `json` holds the arguments of the guest's `view` event. */
export interface GuestFrame extends Pick<FeedRequest, 'seat' | 'id'> {
  type: 'guest-frame';
  json: string;
}

/** `flush` asks for the study log's last report and a checkpoint, and is answered with `flushed`. */
export type ToThread = Command | FeedRequest | { type: 'flush' };

export type FromThread =
  | MatchNews
  | GuestFrame
  /** It has taken in this many more `inputs` commands. */
  | ({ type: 'update'; inputBatches: number } & Omit<Update, 'changes'>)
  | { type: 'checkpoint'; json: string }
  | { type: 'flushed' };
