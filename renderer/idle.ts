// Tells whether anybody is at the table: it goes to the attract loop when they leave, and wakes when they come.
import { distance, type Vec } from '../shared/geometry.ts';
import { type Change, hasEnded } from '../shared/table.ts';
import { leave, page } from './flow.ts';
import { onChange, onMessage } from './link.ts';
import { pointerMm } from './stage/fit.ts';
import { hostState, shown } from './store.ts';
import { faceNearestEdge } from './ui/Facing.tsx';
import { isStaged } from './worker/messages.ts';

/** People think longer in a game, and maintainers walk round the table. */
const IDLE_MS = { menu: 45_000, game: 120_000, maintenance: 600_000 };
/** Somebody who draws for the camera does not touch the table meanwhile. */
const CAMERA_IDLE_MS = 300_000;
/** Wood that was left lying trembles, and drops out and comes back. Within these limits that is no sign of life. */
const LEFT_LYING = { mm: 20, ms: 8000 };
const MAX_REMEMBERED = 64;

let activeMs = 0;
/** Where each token and marker last stirred, and when it was last gone. */
let lying: { id: number; name: string | number; at: Vec; goneMs: number }[] = [];

function wake(at?: Vec): void {
  activeMs = performance.now();
  if (page.value !== 'attract') return;
  if (at) faceNearestEdge(at);
  page.value = 'home';
}

function hearChange(change: Change): void {
  const { contact } = change;
  if (contact.kind === 'object' || contact.kind === 'touch') return;
  const name = contact.kind === 'token' ? contact.shape : contact.symbol;
  const nowMs = performance.now();
  const known = lying.find(
    (thing) =>
      thing.name === name && distance(thing.at, contact.at) < LEFT_LYING.mm && nowMs - thing.goneMs < LEFT_LYING.ms,
  );
  if (known) Object.assign(known, { id: contact.id, goneMs: hasEnded(change) ? nowMs : Infinity });
  else if (!hasEnded(change)) {
    lying = [
      ...lying.filter((thing) => thing.id !== contact.id).slice(-MAX_REMEMBERED),
      { id: contact.id, name, at: contact.at, goneMs: Infinity },
    ];
    wake(contact.at);
  }
}

function checkIdle(): void {
  const playing = shown.value;
  const inGame = playing?.role === 'game' && !playing.state.outcome;
  const kind = page.value === 'wizard' || page.value === 'maintain' ? 'maintenance' : inGame ? 'game' : 'menu';
  if (isStaged(playing?.role)) wake();
  const limitMs = document.querySelector('video') ? CAMERA_IDLE_MS : IDLE_MS[kind];
  if (hostState.value && page.value !== 'attract' && performance.now() - activeMs > limitMs) leave('attract');
}

export function bindIdle(): void {
  let hadOutcome = false;
  // A new screen, or a result, gets its full time, however long ago the last move was.
  page.subscribe((shownPage) => shownPage !== 'attract' && wake());
  shown.subscribe((playing) => {
    const hasOutcome = playing?.role === 'game' && playing.state.outcome !== null;
    if (hasOutcome && !hadOutcome) activeMs = performance.now();
    hadOutcome = hasOutcome;
  });
  onChange(hearChange);
  onMessage(({ type }) => type === 'trigger' && wake());
  // A touch wakes the table as it lifts, so that it does not press what then appears under it.
  window.addEventListener('pointerup', (event) => hostState.value && wake(pointerMm(event)), { capture: true });
  window.addEventListener('keydown', () => wake());
  setInterval(checkIdle, 1000);
}
