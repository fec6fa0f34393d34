// How the pads look, on the table and on a phone.
import { type Handle, isHandle } from '../../../shared/games/tetracubes/layout.ts';
import type { PadName, Tetracubes, Turn } from '../../../shared/games/tetracubes/state.ts';
import type { IconRef, PadFace } from '../../game-kit/index.ts';
import { TURN_COLOURS } from './colours.ts';
import { ICONS } from './icons.ts';
import { say } from './text.ts';

const PAD_ICONS: Record<PadName, IconRef> = {
  spin: ICONS.spin,
  tip: ICONS.tip,
  roll: 'again',
  lower: 'down',
  drop: 'sweep',
  overhead: 'target',
  cut: 'eye',
  more: ICONS.more,
  lookLeft: 'back',
  lookRight: 'next',
};

export function faceOf({ camera }: Tetracubes, name: PadName | Handle): PadFace {
  if (isHandle(name)) return { icon: 'person', look: 'idle' };
  const lit: Partial<Record<PadName, boolean>> = { overhead: camera.isOverhead, cut: camera.isCut, drop: true };
  return {
    label: say().pads[name],
    icon: PAD_ICONS[name],
    accent: TURN_COLOURS[name as Turn],
    look: lit[name] ? 'lit' : name in TURN_COLOURS ? 'tinted' : 'plain',
  };
}
