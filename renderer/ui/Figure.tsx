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
