import type { JSX } from 'preact';
import css from './fit-text.module.css';
import { useSize } from './use-size.ts';

/** One line of somebody's text, which shrinks as far as it must to show whole. */
export function FitText({ children }: { children: string }): JSX.Element {
  const [room, [roomWidth]] = useSize<HTMLSpanElement>();
  const [text, [textWidth]] = useSize<HTMLElement>();
  return (
    <span ref={room} class={css.room}>
      <bdi ref={text} style={{ scale: textWidth > roomWidth ? `${roomWidth / textWidth}` : undefined }}>
        {children}
      </bdi>
    </span>
  );
}
