import type { WebGLRenderer } from 'three';
import type { Seating } from '../../shared/game-kit/sheet.ts';
import type { TableState } from '../../shared/table.ts';
import type { Painter } from './painter.ts';
import type { Quality } from './quality.ts';

/** What a view is given to draw one frame with. */
export interface Scene {
  renderer: WebGLRenderer;
  paint: Painter;
  table: Seating;
  contacts: TableState;
  quality: Quality;
  /** Reduced motion: nothing shakes, flies or pulses. */
  calm: boolean;
  /** The game is only a backdrop, and makes no sound. */
  muted: boolean;
  nowMs: number;
  /** Since the last frame. */
  stepMs: number;
}

/** How far to move towards a goal in this frame, so as to halve the gap every `halfLifeMs` at any frame rate. */
export const easing = ({ stepMs, calm }: Scene, halfLifeMs: number): number =>
  calm ? 1 : 1 - 0.5 ** (stepMs / halfLifeMs);

/** Swings between 0 and 1, never fast enough to count as flashing. */
export const pulse = ({ nowMs, calm }: Scene, periodMs: number): number =>
  calm ? 0.5 : 0.5 + 0.5 * Math.sin((2 * Math.PI * nowMs) / Math.max(400, periodMs));
