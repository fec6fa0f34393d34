// Goes to the attract loop when people leave, and wakes when they come. A game is never dropped without asking.
import { signal } from '@preact/signals';
import type { Vec } from '../../shared/geometry.ts';
import { isStaged } from '../../shared/match/messages.ts';
import type { Change } from '../../shared/table.ts';
import type { Clock } from '../connection/clock.ts';
import { onChange, onMessage, tellHost } from '../connection/link.ts';
import { group, guests, hostState, shown, visit } from '../connection/store.ts';
import { faceNearestEdge } from '../stage/facing.ts';
import { createActivity, isFingerHeld, isSignOfLife } from './activity.ts';
import { leave, pauseGame, resumeGame } from './flow.ts';
import { chosenMode, isMaintaining, page } from './page.ts';

/** People think longer in a game, draw for the camera without touching the table, and walk round it to maintain it. */
const IDLE_MS = { menu: 45_000, game: 120_000, camera: 300_000, maintenance: 600_000 };
/** A menu waits this long while it shows codes, as they end with the visit and a headset's takes time to type. */
const INVITING_MS = 180_000;
const ASK_FOR_MS = 60_000;
/** A participant whose code has been entered may be filling in a form, or be interviewed, beside the table. */
const WITH_CODE_MS = 30 * 60_000;
/** In a group's visit only the experimenter's controls time out, so that they are not left open to the group. */
const EXPERIMENTER_MS = 120_000;
const CHECK_EVERY_MS = 1000;

/** While the table asks "Still there?": since when, and whether it paused the game to ask. */
export const question = signal<{ sinceMs: number; hasPaused: boolean } | null>(null);
export const isUsingCamera = signal(false);

const hasCode = (): boolean => visit.value.code !== null;

/** How long "Still there?" waits for an answer. */
export const askForMs = (): number => (hasCode() ? WITH_CODE_MS : ASK_FOR_MS);

function patienceMs(kind: keyof typeof IDLE_MS): number {
  if (kind === 'game') return IDLE_MS.game;
  if (hasCode() && kind !== 'maintenance') return WITH_CODE_MS;
  return kind === 'menu' && guests.value.address ? INVITING_MS : IDLE_MS[kind];
}

/** Answers the question with yes. */
export function goOn(): void {
  if (question.value?.hasPaused) resumeGame();
  question.value = null;
}

/** Returns the function to call when somebody lifts a finger or presses a key on this page. */
export function bindIdle(clock: Clock): (at?: Vec) => void {
  const activity = createActivity();
  let activeMs = clock.nowMs();
  let hadOutcome = false;

  function restartTimer(): void {
    activeMs = clock.nowMs();
  }

  function wake(at?: Vec): void {
    restartTimer();
    goOn();
    if (page.value !== 'attract') return;
    if (at) faceNearestEdge(at);
    // Whoever is drawn by a game finds that game's cards.
    if (shown.value?.purpose === 'attract') chosenMode.value = shown.value.state.setup.mode;
    page.value = 'home';
  }

  function hearChange(change: Change): void {
    if (!isSignOfLife(activity, change, clock.nowMs())) return;
    // A touch changes the screen only as it lifts, so that it does not press what then appears under it.
    if (change.contact.kind === 'touch') restartTimer();
    else wake(change.contact.at);
  }

  function check(): void {
    const nowMs = clock.nowMs();
    const snapshot = shown.value;
    if (isStaged(snapshot?.purpose)) restartTimer();
    if (!hostState.value || page.value === 'attract') return;
    if (group.value) {
      if (nowMs - activeMs > (page.value === 'wizard' ? IDLE_MS.maintenance : EXPERIMENTER_MS)) page.value = 'playing';
      return;
    }
    if (question.value) {
      if (nowMs - Math.max(activeMs, question.value.sinceMs) <= askForMs()) return;
      page.value = 'attract';
      tellHost({ type: 'set-aside' });
      return;
    }
    if (isFingerHeld(activity, nowMs)) restartTimer();
    const inGame = snapshot?.purpose === 'game' && !snapshot.state.outcome && !isMaintaining();
    const kind = isMaintaining() ? 'maintenance' : isUsingCamera.value ? 'camera' : inGame ? 'game' : 'menu';
    if (nowMs - activeMs <= patienceMs(kind)) return;
    if (inGame) question.value = { sinceMs: nowMs, hasPaused: pauseGame() };
    else leave('attract');
  }

  // A new screen, an answer or a result gets its full time, however long ago the last move was.
  page.subscribe(() => {
    question.value = null;
    restartTimer();
  });
  question.subscribe(restartTimer);
  shown.subscribe((snapshot) => {
    const hasOutcome = snapshot?.purpose === 'game' && snapshot.state.outcome !== null;
    if (hasOutcome && !hadOutcome) restartTimer();
    hadOutcome = hasOutcome;
  });
  onChange(hearChange);
  onMessage((message) => {
    if (message.type === 'activity') wake();
    if (message.type === 'skip-time') clock.skip(message.ms);
  });
  clock.every(CHECK_EVERY_MS, check);

  return (at) => {
    wake(at);
    // A second page shows the same match, and must not end the visit of somebody who is at this one.
    tellHost({ type: 'activity' });
  };
}
