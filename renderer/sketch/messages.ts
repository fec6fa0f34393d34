import type { Drawing } from '../../shared/game-kit/drawing.ts';
import type { Progress, SketchProblem } from '../../shared/sketch/sketch.ts';
import type { CameraTrouble } from './camera-trouble.ts';

/** After `failed`, the shots so far are lost. */
export type Trouble = SketchProblem | CameraTrouble | 'failed';

/** The worker answers each with one message. */
export type ToVision = { type: 'shot'; shot: ImageBitmap } | { type: 'finish' };

export type FromVision =
  | { type: 'progress'; progress: Progress }
  | { type: 'drawing'; drawing: Drawing }
  | { type: 'trouble'; trouble: SketchProblem | 'failed' };
