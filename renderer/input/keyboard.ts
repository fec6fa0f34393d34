// The keys of the game on the table, and the two that every screen has: Escape goes back, and Enter confirms.
import { peopleIn } from '../../shared/game-kit/game.ts';
import { findKey } from '../../shared/game-kit/keys.ts';
import { gameOf } from '../../shared/games/list.ts';
import { tellHost } from '../connection/link.ts';
import { shown } from '../connection/store.ts';
import { leave } from '../flow/flow.ts';
import { page } from '../flow/page.ts';

/** Returns whether the key is one of the running game's or lesson's. */
function sendToGame({ code, repeat }: KeyboardEvent): boolean {
  const snapshot = shown.value;
  const isPlayed = snapshot?.purpose === 'game' || snapshot?.purpose === 'lesson';
  if (page.value !== 'playing' || !isPlayed || snapshot.paused || snapshot.state.outcome) return false;
  const { setup } = snapshot.state;
  const key = findKey(gameOf(setup.mode).keys ?? {}, code);
  if (!key) return false;
  // The two sets of keys go to the seats that people have.
  const people = peopleIn(setup);
  const seat = people[key.set % people.length];
  if (seat !== undefined && (!repeat || !key.once)) tellHost({ type: 'key', seat, key: key.action });
  return true;
}

function isUncovered(button: HTMLElement): boolean {
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** The button that is marked for a key, if a finger could press it now. */
const buttonFor = (mark: 'escape' | 'first'): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>(`button[data-${mark}]`)].findLast(isUncovered);

function goBack(): void {
  const button = buttonFor('escape');
  if (button) button.click();
  else if (page.value === 'playing' && shown.value?.purpose === 'lesson') leave('home');
}

export function bindKeyboard(): void {
  /** A button that was reached with Tab keeps Enter for itself. One that was only clicked does not. */
  let isTabbing = false;
  window.addEventListener('pointerdown', () => {
    isTabbing = false;
  });
  window.addEventListener('keydown', (event) => {
    const { key, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    isTabbing ||= key === 'Tab';
    if (sendToGame(event)) event.preventDefault();
    else if (key === 'Escape' && !repeat) goBack();
    else if (key === 'Enter') {
      event.preventDefault();
      const focused = document.activeElement;
      if (!repeat) (isTabbing && focused instanceof HTMLButtonElement ? focused : buttonFor('first'))?.click();
    }
  });
}
