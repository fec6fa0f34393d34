import type { JSX } from 'preact';
import { length, sub, type Vec } from '../../shared/geometry.ts';
import { keptOnTable } from '../../shared/table.ts';
import { tellHost } from '../connection/link.ts';
import { host } from '../connection/store.ts';
import { faceTowards } from '../stage/facing.ts';
import { fit, pointerMm } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import stage from '../ui/stage.module.css';

const label = words('Menu', 'Menü');

/** A tap this near the button's middle does not tell on which side the player stands. */
const DEAD_ZONE_MM = 10;
/** The button's width at a zoom of 1. */
const WIDTH = 68;

/** Where a round button lies in the place that a game has left for it, and how large it is there. */
export function buttonSpot(wanted: Vec, maxMm = Infinity): { at: Vec; zoom: number } {
  const zoom = Math.min(fit.value.zoom, maxMm / WIDTH);
  return { at: keptOnTable(host().table, wanted, (zoom * WIDTH) / 2), zoom };
}

/** Pauses the game, and turns the menu towards the side on which it was pressed. */
export function PauseButton({ at, zoom }: { at: Vec; zoom: number }): JSX.Element {
  function pause(event?: PointerEvent): void {
    const offset = event && sub(pointerMm(event), at);
    if (offset && length(offset) > DEAD_ZONE_MM) faceTowards(offset);
    tellHost({ type: 'pause', paused: true });
  }
  return (
    <Placed at={at} zoom={zoom}>
      <Button class={stage.pause} icon="pause" label={label()} escape onPress={pause} />
    </Placed>
  );
}
