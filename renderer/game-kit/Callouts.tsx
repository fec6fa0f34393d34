import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Pose } from '../../shared/geometry.ts';
import type { Scene } from '../stage/scene.ts';
import { classes } from '../ui/classes.ts';
import { Placed } from '../ui/Placed.tsx';
import { Bubbles } from './Bubbles.tsx';
import css from './callouts.module.css';
import { tableZoom } from './guest-picture.ts';

const MAX_CALLOUTS = 12;
const LIFE_MS = { small: 1100, big: 1600, huge: 650 };

interface Callout extends Pose {
  text: string;
  /** A second, smaller line beneath the text. */
  detail?: string;
  colour: string;
  size: keyof typeof LIFE_MS;
}

const callouts = signal<(Callout & { id: number })[]>([]);
let lastId = 0;

/** Shows a few words at a place on the table for a moment. */
export function callOut({ muted, toTable }: Scene, callout: Callout): void {
  if (muted) return;
  const id = ++lastId;
  callouts.value = [...callouts.value.slice(-MAX_CALLOUTS), { ...callout, ...toTable(callout), id }];
  setTimeout(() => {
    callouts.value = callouts.value.filter((other) => other.id !== id);
  }, LIFE_MS[callout.size]);
}

export function Callouts(): JSX.Element {
  return (
    <>
      {callouts.value.map(({ id, at, angle, text, detail, colour, size }) => (
        <Placed key={id} at={at} angle={angle} zoom={tableZoom()} accent={colour}>
          <p class={classes(css.callout, css[size])} style={{ '--life': `${LIFE_MS[size]}ms` }}>
            {text}
            {detail && <small>{detail}</small>}
          </p>
        </Placed>
      ))}
      <Bubbles />
    </>
  );
}
