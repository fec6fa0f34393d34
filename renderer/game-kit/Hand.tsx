import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { add, heading, QUARTER_TURN, rotate, sub, type Vec } from '../../shared/geometry.ts';
import { preferences } from '../connection/store.ts';
import { WoodenToken } from '../ui/bricks.tsx';
import { Placed } from '../ui/Placed.tsx';
import { controls } from './controls.ts';
import { type HandFrame, handFrame, type Move, pathOf, stillFrame, turnOf } from './moves.ts';
import css from './teaching.module.css';

/** A right hand that points away from its owner, with the tip of its finger at the origin. */
const HAND =
  'M-9 1a9 9 0 0 1 18 0V29a8 8 0 0 1 16 2v3a7.5 7.5 0 0 1 15 2v4a7 7 0 0 1 14 2V64c0 12-5 18-7 28H-1C-5 82-15 74-28 54c-6-10 5-17 12-9L-9 54z';
const CREASES = 'M9 29v13M25 34v10M40 40v7M-9 54v7';
const POINTER = 'M0 0v52l12-11 9 21 10-4-9-21h16z';
/** Half of the gap between two fingers that turn something. */
const TWIST_RADIUS = 34;
/** A token's picture is this many cells wide. */
const TOKEN_CELLS = 4.2;

export interface HandProps {
  move: Move;
  /** Turns the hand so that it comes from its learner. */
  angle?: number;
  /** At 1 the hand is 100 units long, which suits both millimetres and the sheet. */
  zoom?: number;
  accent?: string;
}

/** The time since the component appeared. It draws the component again in every frame while `isRunning`. */
function useElapsedMs(isRunning: boolean): number {
  const [elapsedMs, setElapsedMs] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    const startMs = performance.now();
    let request = requestAnimationFrame(function next() {
      setElapsedMs(performance.now() - startMs);
      request = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(request);
  }, [isRunning]);
  return elapsedMs;
}

/** The points of the arrow that goes with a move. A turn on the spot gets an arc beyond the hand. */
function arrowOf(move: Move, angle: number, zoom: number): readonly Vec[] {
  if ('path' in move) return move.path;
  const by = turnOf(move);
  if (by === 0) return [];
  const radius = 'token' in move ? 2.2 * move.token.pitch : 1.9 * TWIST_RADIUS * zoom;
  return Array.from({ length: 13 }, (_, index) => add(move.at, rotate([0, -radius], angle + by * (index / 12 - 0.5))));
}

function Arrow({ points, zoom, isSolid }: { points: readonly Vec[]; zoom: number; isSolid: boolean }): JSX.Element {
  const [before, tip] = points.slice(-2) as [Vec, Vec];
  const barb = (side: number): Vec => add(tip, rotate([-15 * zoom, 13 * side * zoom], heading(sub(tip, before))));
  const strokes = (width: number): JSX.Element => (
    <g stroke-width={width * zoom}>
      <polyline points={points.join(' ')} stroke-dasharray={isSolid ? undefined : `0 ${15 * zoom}`} />
      <polyline points={[barb(-1), tip, barb(1)].join(' ')} />
    </g>
  );
  return (
    <svg class={css.arrow} aria-hidden="true">
      <g stroke="#04050d">{strokes(12)}</g>
      {strokes(7)}
    </svg>
  );
}

interface FingerProps {
  frame: HandFrame;
  kind: Move['kind'];
  isLeft?: boolean;
}

function Finger({ frame: { height, progress, opacity }, kind, isLeft }: FingerProps): JSX.Element {
  const pose = `scale(${isLeft ? -1 : 1} 1) rotate(-14) scale(${1 + 0.18 * height})`;
  const outline = controls().mouse ? POINTER : HAND;
  return (
    <svg class={css.finger} viewBox="-120 -120 240 240" style={{ opacity }} aria-hidden="true">
      <circle class={css.touch} r={19 + (kind === 'tap' ? 12 * progress : 0) + 10 * height} opacity={1 - height} />
      {kind === 'hold' && (
        <circle class={css.dial} r={29} pathLength={1} stroke-dasharray={`${progress} 1`} transform="rotate(-90)" />
      )}
      <path d={outline} opacity={0.45} transform={`translate(${3 + 9 * height} ${4 + 12 * height}) ${pose}`} />
      <g transform={pose}>
        <path class={css.skin} d={outline} />
        {!controls().mouse && (
          <>
            <path class={css.creases} d={CREASES} />
            <rect class={css.nail} x={-4.5} y={-3.5} width={9} height={11} rx={4.5} />
            <rect class={css.cuff} x={-6} y={88} width={58} height={16} rx={6} />
          </>
        )}
      </g>
    </svg>
  );
}

/**
 * Shows a move again and again, and lets every touch through. On a desktop it is a mouse pointer.
 * Its places are in the units of what it lies in: millimetres, or those of a `Sheet`.
 */
export function Hand({ move, angle = 0, zoom = 1, accent }: HandProps): JSX.Element {
  const isCalm = preferences.value.reducedMotion;
  const elapsedMs = useElapsedMs(!isCalm);
  const frame = isCalm ? stillFrame(move) : handFrame(move, angle, elapsedMs);
  const arrow = arrowOf(move, angle, zoom);
  const spread = (side: number): Vec =>
    add(frame.at, rotate([0, side * TWIST_RADIUS * zoom], angle - QUARTER_TURN + frame.turn - turnOf(move) / 2));
  const fingers = move.kind === 'twist' ? [spread(1), spread(-1)] : [frame.at];
  return (
    <div class={css.hand} style={{ '--accent': accent }} data-hand={move.kind} data-path={JSON.stringify(pathOf(move))}>
      {arrow.length > 1 && <Arrow points={arrow} zoom={zoom} isSolid={move.kind === 'flick'} />}
      {'token' in move && (
        <Placed at={frame.at} angle={(move.token.angle ?? angle) + frame.turn} zoom={1 + 0.3 * frame.height}>
          <div style={{ opacity: frame.opacity, '--token-width': `${TOKEN_CELLS * move.token.pitch}px` }}>
            <WoodenToken shape={move.token.shape ?? 'T'} />
          </div>
        </Placed>
      )}
      {fingers.map((at, index) => (
        <Placed key={index} at={at} angle={angle + ('token' in move ? frame.turn / 2 : 0)} zoom={zoom}>
          <Finger frame={frame} kind={move.kind} isLeft={index > 0} />
        </Placed>
      ))}
    </div>
  );
}
