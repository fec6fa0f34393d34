import type { ComponentChildren, JSX } from 'preact';
import css from './seat-message.module.css';

interface SeatMessageProps {
  heading: string;
  accent?: string;
  children: ComponentChildren;
}

/** Dims the whole window of a seat view, and shows a few words in its middle. */
export function SeatMessage({ heading, accent, children }: SeatMessageProps): JSX.Element {
  return (
    <p class={css.message} style={{ '--accent': accent }}>
      <b>{heading}</b>
      {children}
    </p>
  );
}
