import type { ComponentChildren, JSX } from 'preact';
import {
  fromSheet,
  type Pad,
  type Seating,
  SHEET,
  SHEET_MIDDLE,
  sheetAngle,
  sheetZoom,
} from '../../shared/game-kit/sheet.ts';
import type { IconName } from '../theme/icons.ts';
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

interface PadFaceProps {
  pad: Pad;
  angle?: number;
  accent?: string;
  icon?: IconName;
  look?: 'idle' | 'plain' | 'tinted' | 'lit';
  children?: ComponentChildren;
}

/** Looks like a button. The touch goes through it to the rules, so that bots and replays can press it too. */
export function PadFace({ pad, angle, accent, icon, look = 'plain', children }: PadFaceProps): JSX.Element {
  return (
    <Placed at={pad.at} angle={angle} accent={accent}>
      <div
        class={classes(css.pad, css[look], pad.size[0] < 1.5 * pad.size[1] && css.tall)}
        style={{ width: `${pad.size[0]}px`, height: `${pad.size[1]}px` }}
      >
        {icon && <Icon name={icon} />}
        {children}
      </div>
    </Placed>
  );
}
