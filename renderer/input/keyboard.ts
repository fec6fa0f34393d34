import { peopleIn } from '../../shared/game-kit/game.ts';
import { findKey } from '../../shared/game-kit/keys.ts';
import { gameOf } from '../../shared/games/list.ts';
import { tellHost } from '../connection/link.ts';
import { shown } from '../connection/store.ts';
import { page } from '../flow/page.ts';

/** Sends the keys that the game on the table declares, and lets Escape pause it. */
export function bindKeyboard(): void {
  window.addEventListener('keydown', (event) => {
    const snapshot = shown.value;
    if (
      page.value !== 'playing' ||
      snapshot?.purpose !== 'game' ||
      snapshot.state.outcome ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    if (event.code === 'Escape' && !event.repeat) tellHost({ type: 'pause', paused: !snapshot.paused });
    const { setup } = snapshot.state;
    const key = findKey(gameOf(setup.mode).keys ?? {}, event.code);
    if (!key || snapshot.paused) return;
    // The two sets of keys go to the seats that people have.
    const people = peopleIn(setup);
    const seat = people[key.set % people.length];
    if (seat === undefined) return;
    event.preventDefault();
    if (!event.repeat || !key.once) tellHost({ type: 'key', seat, key: key.action });
  });
}
