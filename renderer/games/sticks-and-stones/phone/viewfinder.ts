// The phone's camera: off, swept over a board to scan it, or following the board that the land came from.
import type { BoardScan } from '../../../../shared/game-kit/index.ts';
import type { Sticks } from '../../../../shared/games/sticks-and-stones/state.ts';
import {
  type BoardCamera,
  type BoardCameraTrouble,
  type BoardFrame,
  type Homography,
  openBoardCamera,
  type SweepProgress,
} from '../../../game-kit/index.ts';

/** The overlay stays where it was for this long, so that one bad picture does not make it blink. */
const HOLD_MS = 300;
/** A scan that has not become the land by then was lost on the way, and can be handed in again. */
const HAND_IN_MS = 4000;

/** What the viewfinder has to tell the player once. */
export type CameraNews = BoardCameraTrouble | 'no-ink' | 'scanned-by-other' | 'fight-began';

export interface ViewfinderListener {
  /** Something that the page shows in words or on its buttons has changed. */
  onChange(): void;
  onNews(news: CameraNews): void;
  onScan(board: BoardScan): void;
}

export interface Viewfinder {
  mode: 'off' | 'sweep' | 'follow';
  /** `searching` has not seen the board yet, and `lost` has. In `handing-in` a finished sweep is on its way. */
  status: 'loading' | 'searching' | 'tracking' | 'lost' | 'frozen' | 'handing-in';
  picture: ImageBitmap | null;
  toPicture: Homography | null;
  sweep: SweepProgress | null;
  setMode(mode: Viewfinder['mode']): void;
  toggleFreeze(): void;
  finishSweep(): Promise<void>;
  /** Keeps up with the match, whose board may come, change or go. */
  hear(state: Sticks): void;
}

export function createViewfinder(first: Sticks, listener: ViewfinderListener): Viewfinder {
  let camera: BoardCamera | null = null;
  let { board } = first;
  let isReady = false;
  let seenMs = 0;
  let handInTimer: ReturnType<typeof setTimeout> | undefined;

  function setStatus(status: Viewfinder['status']): void {
    if (status === finder.status) return;
    finder.status = status;
    listener.onChange();
  }

  function onFrame({ picture, toPicture, sweep }: BoardFrame): void {
    const before = finder.sweep;
    finder.picture = picture;
    if (finder.mode === 'sweep' && sweep) {
      finder.sweep = { ...sweep, preview: sweep.preview ?? before?.preview };
      if (sweep.advice !== before?.advice || sweep.coverage !== before.coverage) listener.onChange();
    } else if (finder.mode === 'follow' && toPicture) {
      [finder.toPicture, seenMs] = [toPicture, performance.now()];
      setStatus('tracking');
    } else if (finder.status === 'tracking' && performance.now() - seenMs > HOLD_MS) {
      finder.toPicture = null;
      setStatus('lost');
    }
  }

  function onReady(): void {
    isReady = true;
    setStatus('searching');
  }

  function onTrouble(trouble: BoardCameraTrouble): void {
    setMode('off');
    listener.onNews(trouble);
  }

  function setMode(mode: Viewfinder['mode']): void {
    clearTimeout(handInTimer);
    if (mode === 'off') {
      camera?.close();
      [camera, isReady, finder.picture] = [null, false, null];
    } else {
      camera ??= openBoardCamera({ onFrame, onReady, onTrouble });
      camera.pause(false);
      if (mode === 'sweep') camera.sweep();
      else if (board) camera.follow(board);
    }
    Object.assign(finder, { mode, status: isReady ? 'searching' : 'loading', toPicture: null, sweep: null });
    listener.onChange();
  }

  const finder: Viewfinder = {
    mode: 'off',
    status: 'loading',
    picture: null,
    toPicture: null,
    sweep: null,
    setMode,
    toggleFreeze() {
      const freezes = finder.status === 'tracking';
      if (!freezes && finder.status !== 'frozen') return;
      camera?.pause(freezes);
      setStatus(freezes ? 'frozen' : 'tracking');
    },
    async finishSweep() {
      setStatus('handing-in');
      const scan = await camera?.finish();
      if (finder.status !== 'handing-in') return;
      if (scan) listener.onScan(scan);
      else listener.onNews('no-ink');
      handInTimer = setTimeout(() => setStatus('searching'), scan ? HAND_IN_MS : 0);
    },
    hear(state) {
      const hasChanged = state.board?.outlines !== board?.outlines;
      const { mode, status } = finder;
      board = state.board;
      if (mode === 'sweep' && hasChanged && board) {
        if (status !== 'handing-in') listener.onNews('scanned-by-other');
      } else if (mode === 'sweep' && state.phase !== 'building') listener.onNews('fight-began');
      else if (mode !== 'follow' || !hasChanged) return;
      setMode(board ? 'follow' : 'off');
    },
  };
  return finder;
}
