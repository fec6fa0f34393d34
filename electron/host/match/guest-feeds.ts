// In the match's thread: makes each guest's next view, as a delta, once the host has asked for it.
import { guestEventsOf, guestViewOf } from '../../../shared/match/guest-views.ts';
import type { Match } from '../../../shared/match/state.ts';
import { diff, type Json, patch, rounded } from '../../../shared/protocol/delta.ts';
import type { FeedRequest, GuestFrame, Want } from './thread-messages.ts';

/** A guest who is further behind misses the oldest events, which are only for sound and effects. */
const MAX_WAITING_EVENTS = 100;

interface Feed {
  id: number;
  want: Want | null;
  /** What has happened since the last view. */
  news: Want | null;
  /** The view as the guest has it. */
  sent?: Json;
  events: Json[];
}

export interface GuestFeeds {
  request(request: FeedRequest): void;
  /** Notes that the match has changed, with these events of the game that this key names. */
  note(kind: Want, gameKey?: string, events?: readonly unknown[]): void;
  /** The views that are wanted and due now. */
  take(): GuestFrame[];
}

export function createGuestFeeds(match: Match): GuestFeeds {
  const feeds = new Map<number, Feed>();
  let lastKey = '';

  function frameOf(seat: number, feed: Feed): GuestFrame[] {
    if (!feed.news || !(feed.want === 'any' || feed.want === feed.news)) return [];
    const delta = diff(feed.sent, guestViewOf(match, seat));
    feed.news = null;
    if (delta === undefined && feed.events.length === 0) return [];
    feed.sent = patch(feed.sent, delta ?? {});
    feed.want = null;
    const parts = [delta ?? {}, ...(feed.events.length > 0 ? [feed.events.splice(0)] : [])];
    return [{ type: 'guest-frame', seat, id: feed.id, json: JSON.stringify(parts) }];
  }

  return {
    request({ seat, id, want }) {
      const feed = feeds.get(seat);
      if (!want) feeds.delete(seat);
      else if (feed?.id === id) feed.want = want;
      else feeds.set(seat, { id, want, news: 'input', events: [] });
    },
    note(kind, gameKey = lastKey, events = []) {
      for (const [seat, feed] of feeds) {
        if (feed.news !== 'input') feed.news = kind;
        const earlier = gameKey === lastKey ? feed.events : [];
        feed.events = [...earlier, ...guestEventsOf(match, seat, events).map(rounded)].slice(-MAX_WAITING_EVENTS);
      }
      lastKey = gameKey;
    },
    take: () => [...feeds].flatMap(([seat, feed]) => frameOf(seat, feed)),
  };
}
