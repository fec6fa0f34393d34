import { type Key, peopleIn } from '../../shared/game-kit/game.ts';
import { tellHost } from '../connection/link.ts';
import { shown } from '../connection/store.ts';
import { page } from '../flow/page.ts';

/** By the key's place, so that other layouts get the same hand position. */
const KEY_SETS: readonly Record<string, Key>[] = [
  {
    KeyA: 'left',
    KeyD: 'right',
    KeyW: 'up',
    KeyS: 'down',
    KeyE: 'turn',
    Space: 'drop',
    KeyQ: 'fire',
    KeyR: 'roll',
    KeyF: 'lower',
    KeyC: 'look',
  },
  {
    ArrowLeft: 'left',
    ArrowRight: 'right',
    ArrowUp: 'up',
    ArrowDown: 'down',
    ShiftRight: 'turn',
    Enter: 'drop',
    Slash: 'fire',
    Period: 'roll',
    PageDown: 'lower',
    Comma: 'look',
  },
];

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
    const set = KEY_SETS.findIndex((keys) => event.code in keys);
    const key = KEY_SETS[set]?.[event.code];
    // The two sets of keys go to the seats that people have.
    const people = peopleIn(snapshot.state.setup);
    const seat = people[set % people.length];
    if (!key || seat === undefined || snapshot.paused) return;
    event.preventDefault();
    if (!event.repeat || (key !== 'drop' && key !== 'fire')) tellHost({ type: 'key', seat, key });
  });
}
