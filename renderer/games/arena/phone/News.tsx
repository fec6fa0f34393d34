// A few large words for a tag or an item. They go by themselves.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ArenaEvent } from '../../../../shared/games/arena/state.ts';
import { playerName } from '../../../game-kit/index.ts';
import { ITEM_LOOKS } from '../colours.ts';
import { say } from '../text.ts';
import css from './phone.module.css';
import type { ArenaGuest } from './play.ts';

const NEWS_MS = 1600;

interface Words {
  text: string;
  detail: string;
  colour?: string;
}

function wordsFor(event: ArenaEvent, seat: number): Words | undefined {
  if (event.type === 'kill' && event.by === seat) return { text: '+1', detail: playerName(event.seat) };
  if (event.type !== 'item' || event.seat !== seat) return undefined;
  const { name, effect } = say().items[event.item];
  return { text: name, detail: effect, colour: ITEM_LOOKS[event.item].colour };
}

export function News({ guest }: { guest: ArenaGuest }): JSX.Element | null {
  const [news, setNews] = useState<Words>();
  useEffect(
    () =>
      guest.onSnapshot((_, events) => {
        const words = events.map((event) => wordsFor(event, guest.seat)).findLast(Boolean);
        if (words) setNews(words);
      }),
    [],
  );
  useEffect(() => {
    const timer = setTimeout(() => setNews(undefined), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return news ? (
    <p class={css.news} style={{ color: news.colour }}>
      {news.text}
      <small>{news.detail}</small>
    </p>
  ) : null;
}
