import type { JSX } from 'preact';
import hud from './hud.module.css';

/** One entry of a `<dl class={hud.figures}>`. */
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
    <div class={hud.rounds}>
      {Array.from({ length: of }, (_, round) => (
        <i key={round} class={round < won ? hud.won : ''} />
      ))}
    </div>
  );
}
