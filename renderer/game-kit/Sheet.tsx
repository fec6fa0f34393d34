import type { ComponentChildren, JSX } from 'preact';
import {
  fromSheet,
  type GameState,
  isPadHeld,
  type Pad,
  type Seating,
  SHEET,
  SHEET_MIDDLE,
  sheetAngle,
  sheetZoom,
} from '../../shared/game-kit/index.ts';
import type { IconRef } from '../theme/icons.ts';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import css from './pad.module.css';

/** What is `Placed` inside it is placed on the sheet. */
export function Sheet({ table, children }: { table: Seating; children: ComponentChildren }): JSX.Element {
  return (
    <Placed at={fromSheet(table, SHEET_MIDDLE)} angle={sheetAngle(table)} zoom={sheetZoom(table)}>
      <div style={{ width: `${SHEET[0]}px`, height: `${SHEET[1]}px` }}>{children}</div>
    </Placed>
  );
}

/** How a pad looks. `idle` is for one that would do nothing now, and `lit` for the one to press next. */
export interface PadFace {
  label?: ComponentChildren;
  icon?: IconRef;
  accent?: string;
  look?: 'idle' | 'plain' | 'tinted' | 'lit';
}

interface PadsProps<Name extends string> {
  state: GameState;
  /** The list that the rules read. */
  pads: readonly Pad<Name>[];
  /** Null leaves a pad unseen, as suits a bot's. */
  face(pad: Pad<Name>): PadFace | null;
}

/** Draws a game's pads on its sheet. They only look like buttons, as a touch goes through them to the rules. */
export function Pads<Name extends string>({ state, pads, face }: PadsProps<Name>): JSX.Element {
  function draw(pad: Pad<Name>, { label, icon, accent, look = 'plain' }: PadFace): JSX.Element {
    const [width, height] = pad.size;
    const isPressed = isPadHeld(state, pad.name, pad.seat);
    return (
      <Placed key={`${pad.name} ${pad.seat}`} at={pad.at} angle={pad.angle} accent={accent}>
        <div
          class={classes(css.pad, css[look], width < 1.5 * height && css.tall, isPressed && css.pressed)}
          style={{ width: `${width}px`, height: `${height}px` }}
          data-pad={pad.name}
        >
          {icon && <Icon name={icon} />}
          {label}
        </div>
      </Placed>
    );
  }
  return (
    <>
      {pads.map((pad) => {
        const shown = face(pad);
        return shown && draw(pad, shown);
      })}
    </>
  );
}
