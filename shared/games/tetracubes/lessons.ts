// The lessons: each is a floor with one gap, and the piece that fills it.
import { missStep, passStep } from '../../game-kit/index.ts';
import type { Cell, Solid } from './cubes.ts';
import { padsIn, SETS } from './pads.ts';
import { cellsOf, emptyPit, indexOf, landed, type Piece, spawned, stackHeight } from './pit.ts';
import { formOf } from './plan.ts';
import type { Miss, PadName, Tetracubes } from './state.ts';

const SIDE = 4;
/** The pit is shallow, so that the piece is easy to compare with its gap. */
const DEPTH = 4;
/** The value of the cubes round a lesson's gap, which belong to no solid. */
export const PLAIN = 9;

export type Topic = 'drag' | 'drop' | 'spin' | 'flick' | 'tip' | 'roll' | 'tripod' | 'screw';

/** Reads cells that are written as their x, y and z digits. */
const cells = (text: string): Cell[] =>
  text.split(' ').map((cell) => [...cell].map(Number) as [number, number, number]);

export const LESSONS: readonly { topic: Topic; solid: Solid; gap: Cell[]; pads: PadName[] }[] = [
  { topic: 'drag', solid: 'O', gap: cells('202 302 203 303'), pads: [] },
  { topic: 'drop', solid: 'O', gap: cells('002 102 003 103'), pads: ['drop'] },
  { topic: 'spin', solid: 'I', gap: cells('200 201 202 203'), pads: padsIn(SETS.first) },
  { topic: 'flick', solid: 'O', gap: cells('101 201 102 202'), pads: [] },
  { topic: 'tip', solid: 'T', gap: cells('103 013 113 213'), pads: [...padsIn(SETS.first), 'tip'] },
  { topic: 'roll', solid: 'O', gap: cells('302 303 312 313'), pads: padsIn(SETS.turns) },
  { topic: 'tripod', solid: 'tripod', gap: cells('202 212 312 213'), pads: padsIn(SETS.turns) },
  { topic: 'screw', solid: 'left', gap: cells('113 213 112 203'), pads: padsIn(SETS.looks) },
];

/** How many of the lessons each mode takes: those that its first pieces need. */
export const LESSON_COUNTS: Record<string, number> = {
  tetracubes: 4,
  'tetracubes-marathon': 6,
  'tetracubes-lessons': LESSONS.length,
};

export const topicOf = ({ lesson }: Tetracubes): Topic | undefined =>
  lesson ? LESSONS[lesson.step]?.topic : undefined;

export function setUpLesson(state: Tetracubes, step: number): void {
  const { solid, gap, pads } = LESSONS[step] as (typeof LESSONS)[number];
  const pit = emptyPit(SIDE, DEPTH);
  pit.cells.fill(PLAIN, 0, SIDE * SIDE * (1 + Math.max(...gap.map(([, y]) => y))));
  for (const cell of gap) pit.cells[indexOf(pit, cell)] = 0;
  // The first piece starts in the far corner, which makes its drag a long one.
  const piece = { ...spawned(pit, solid), ...(step === 0 && { at: [0, DEPTH, 1] as Cell }) };
  // Nobody is held up by a flick that will not come off.
  const isHelped = topicOf(state) === 'flick' && state.lesson?.miss;
  Object.assign(state, { pit, piece, hint: gap, lessonPads: isHelped ? ['drop'] : pads });
}

export function isOverGap({ pit, piece, hint }: Tetracubes): boolean {
  const gap = hint?.map(String) ?? [];
  return !!piece && cellsOf(landed(pit, piece)).every((cell) => gap.includes(String(cell)));
}

export function miss(state: Tetracubes, reason: Miss): void {
  if (!state.lesson) return;
  missStep(state.lesson, state.timeMs, reason);
  state.events.push({ type: 'retry' });
}

/** Passes or fails the step, once its piece has locked and the full planes have gone. */
export function judge(state: Tetracubes, piece: Piece, gap: readonly Cell[]): void {
  if (state.lesson && stackHeight(state.pit) === 0) {
    passStep(state.lesson, state.timeMs);
    state.events.push({ type: 'learnt' });
  } else miss(state, formOf(piece.cubes) === formOf(gap) ? 'beside' : 'unturned');
}
