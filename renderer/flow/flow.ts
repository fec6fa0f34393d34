// How one screen leads to the next. The page asks the match for a game, and follows whatever is then on the table.
import { batch, computed, effect } from '@preact/signals';
import { hasTrait } from '../../shared/games/list.ts';
import { QUARTER_TURN } from '../../shared/geometry.ts';
import { gameKeyOf, type Snapshot } from '../../shared/match/messages.ts';
import { tableAngle } from '../../shared/table.ts';
import { tellHost } from '../connection/link.ts';
import { connected, group, guests, host, hostState, isGameRunning, shown } from '../connection/store.ts';
import { facing } from '../stage/facing.ts';
import { chosenMode, isMaintaining, modesOnOffer, page } from './page.ts';

function showGame({ state }: Snapshot): void {
  batch(() => {
    chosenMode.value = state.setup.mode;
    page.value = 'playing';
  });
}

/** Asks for a game that faces the side which the menus face. */
export function play(mode: string): void {
  const side = Math.round((facing.peek() - tableAngle(host().table)) / QUARTER_TURN) & 3;
  tellHost({ type: 'start', mode, side });
}

export function openOptions(mode: string): void {
  chosenMode.value = mode;
  page.value = 'lobby';
}

/** Returns whether there was a running game to pause. */
export function pauseGame(): boolean {
  const isRunning = isGameRunning();
  if (isRunning) tellHost({ type: 'pause', paused: true });
  return isRunning;
}

export const resumeGame = (): void => tellHost({ type: 'pause', paused: false });

/** Leaves the game, which Home then offers to go on with. Going to the attract loop ends the visit. */
export function leave(to: 'home' | 'attract' | 'maintain' | 'wizard'): void {
  page.value = to;
  tellHost({ type: 'leave', endsVisit: to === 'attract' });
}

/** From a side page, back to the paused or finished game if there is one. */
export function back(): void {
  const snapshot = shown.value;
  if (snapshot?.purpose === 'game' && !hasTrait(snapshot.state.setup.mode, 'staff')) showGame(snapshot);
  else page.value = 'home';
}

/** Hears each new game on the table, whoever has asked for it. A mode for staff leads back to maintenance. */
function follow(snapshot: Snapshot | null): void {
  if (group.peek()) return;
  if (snapshot && snapshot.purpose !== 'attract') showGame(snapshot);
  else if (page.peek() === 'playing') page.value = hasTrait(chosenMode.peek(), 'staff') ? 'maintain' : 'home';
}

/** While a study's group has the table, the page shows its visit, or else maintenance. */
function followGroup(): void {
  let lastId: string | undefined;
  effect(() => {
    const [visit, isNew] = [group.value, group.value?.id !== lastId];
    lastId = visit?.id;
    if (!visit) {
      if (isNew) page.value = 'home';
      return;
    }
    chosenMode.value = visit.mode;
    if ((page.value !== 'maintain' && page.value !== 'wizard') || isNew) page.value = 'playing';
  });
}

export function bindFlow(): void {
  followGroup();
  let lastKey = '';
  shown.subscribe((snapshot) => {
    if (gameKeyOf(snapshot) !== lastKey) follow(snapshot);
    lastKey = gameKeyOf(snapshot);
  });
  // A guest who cannot reach the table may choose a game, but not while somebody here is setting something.
  const isInUse = computed(() => isMaintaining() || !['attract', 'home', 'playing'].includes(page.value));
  const hasGuestsOn = computed(() => guests.value.address !== null);
  effect(() => {
    if (connected.value && hasGuestsOn.value) tellHost({ type: 'in-use', isInUse: isInUse.value });
  });
  // Staff may hide the game that a menu is about.
  effect(() => {
    const isAboutMode = page.value === 'home' || page.value === 'lobby';
    if (!hostState.value || !isAboutMode || modesOnOffer().includes(chosenMode.peek())) return;
    chosenMode.value = modesOnOffer()[0] as string;
    page.value = 'home';
  });
}
