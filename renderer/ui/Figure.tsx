import type { JSX } from 'preact';
import './figure.css';

/** One entry of a `<dl class="figures">`. */
export function Figure({
  label,
  name,
  children,
}: {
  label: string;
  name: string;
  children: string | number;
}): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd data-figure={name}>{children}</dd>
    </div>
  );
}

/** A dot for each round that a match needs, filled once it is won. */
export function Rounds({ won, of }: { won: number; of: number }): JSX.Element {
  return (
    <div class="rounds">
      {Array.from({ length: of }, (_, round) => (
        <i key={round} class={round < won ? 'won' : ''} />
      ))}
    </div>
  );
}
