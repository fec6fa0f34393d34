import type { BoardScan } from '../../shared/game-kit/board.ts';
import type { SweepProgress } from '../../shared/sketch/board/types.ts';
import type { Homography } from '../../shared/sketch/homography.ts';

/** A picture from the camera, and what was seen in that very picture. */
export interface BoardFrame {
  picture: ImageBitmap;
  /** From the drawing's units to the picture's pixels. It is null while the board is lost, or none is followed. */
  toPicture: Homography | null;
  /** It is there during a sweep. */
  sweep?: SweepProgress;
}

export type ToBoardWorker =
  | { type: 'picture'; picture: ImageBitmap; timeMs: number }
  | { type: 'sweep' }
  | { type: 'finish' }
  | { type: 'follow'; scan: BoardScan };

export type FromBoardWorker =
  { type: 'ready' } | { type: 'frame'; frame: BoardFrame } | { type: 'scan'; scan: BoardScan | null };
