// Keeps each page's visit and game, so that a page which reloads or is replaced goes on where it was.
import type { Resumable } from '../../shared/protocol/messages.ts';

/** By then its players have left. */
const LIFE_MS = 120_000;
/** A page that has said nothing for this long has crashed or hangs, even if its socket is still open. */
const SILENT_MS = 1500;
/** A game that brings the page down this often without getting any further is given up. */
const MAX_RESUMES = 3;

/** One connected page's share. */
export interface ResumeSlot {
  /** What this page, or a lost one whose place it takes, had left. */
  found: Resumable;
  /** With nothing new, this is only a sign of life. */
  keep(news?: Resumable): void;
  close(): void;
}

interface Entry extends Resumable {
  /** The browser tab, whose name outlasts a reload. */
  tab: string | null;
  heardMs: number;
  isConnected: boolean;
  resumes: number;
}

/** Returns the function that gives each page its slot as it connects. */
export function createResumeSlots(): (tab: string | null) => ResumeSlot {
  let entries: Entry[] = [];
  return (tab) => {
    const nowMs = performance.now();
    const isLost = (entry: Entry): boolean => !entry.isConnected || nowMs - entry.heardMs > SILENT_MS;
    const recent = entries.filter((entry) => nowMs - entry.heardMs < LIFE_MS);
    // A second page beside a working one starts afresh, or both would play, log and score the same game.
    const left = recent.find((entry) => tab !== null && entry.tab === tab) ?? recent.findLast(isLost);
    const resumes = (left?.resumes ?? 0) + 1;
    const found = { visit: left?.visit, game: resumes <= MAX_RESUMES ? left?.game : undefined };
    const own: Entry = { ...found, tab, heardMs: nowMs, isConnected: true, resumes };
    entries = [...entries.filter((entry) => entry !== left && (entry.isConnected || recent.includes(entry))), own];
    return {
      found,
      keep(news = {}) {
        if ('game' in news && news.game?.checkpoint.ticks !== own.game?.checkpoint.ticks) own.resumes = 0;
        Object.assign(own, news, { heardMs: performance.now() });
      },
      close() {
        own.isConnected = false;
      },
    };
  };
}
