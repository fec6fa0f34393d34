import type { GuestState, GuestView } from '../../shared/protocol/guest.ts';
import type { Guest } from '../game-kit/guest.ts';
import { cardOf } from '../games/list.ts';
import { vibrate } from '../ui/vibrate.ts';
import { leaveHeadset } from './headset.ts';
import { askForSecurePage, cameFor } from './secure.ts';
import { link, newestView, onView, status } from './store.ts';

/** What a game's view is handed. A view lasts a moment longer than its game, and is never shown another game's state. */
export function createGuest(seat: number, first: GuestState): Guest {
  const card = cardOf(first.setup.mode);
  const ownState = (view: GuestView | null): GuestState | undefined =>
    view?.game?.isSeated && cardOf(view.game.state.setup.mode) === card ? view.game.state : undefined;
  let last = first;
  return {
    seat,
    state() {
      last = ownState(newestView()) ?? last;
      return last;
    },
    onSnapshot: (listener) =>
      onView((view, events) => {
        const state = ownState(view);
        if (state) listener(state, events);
      }),
    send: (input) => link().send(input),
    setAway: (isAway) => link().setPresence({ isAway }),
    isPaused: () => newestView()?.game?.paused ?? false,
    isConnected: () => status.peek().is === 'seated',
    idleActions: () => newestView()?.game?.idleActions ?? {},
    hasTable: () => newestView()?.hasTable ?? false,
    mayLead: () => newestView()?.mayLead ?? false,
    playAgain: () => link().send({ type: 'again' }),
    vibrate,
    isSecure: isSecureContext,
    askForSecurePage,
    cameFor,
    leaveHeadset,
  };
}
