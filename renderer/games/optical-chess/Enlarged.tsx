import type { ComponentChildren, JSX } from 'preact';

/** A pad's label, made larger to suit a large pad. */
export const Enlarged = ({ by, children }: { by: number; children: ComponentChildren }): JSX.Element => (
  <span style={{ display: 'flex', gap: '3px', alignItems: 'center', scale: `${by}` }}>{children}</span>
);
