/** One thing that a game counts, over all seats. `study export` gives it a column of its name. */
export interface FigureSpec {
  /**
   * The column of all games' reports that it also adds to: `grabs` for taking hold of something, `placements` for
   * finished moves, and `clears` for the game's unit of success.
   */
  column?: 'grabs' | 'placements' | 'clears';
}

export type FigureSpecs<Figure extends string = string> = Record<Figure, FigureSpec>;

/** The part of a game's state that holds its figures. */
export interface Counts<Figure extends string = string> {
  figures: Record<Figure, number>;
  /** The game time at which each figure first rose. */
  firstCountedMs: Partial<Record<Figure, number>>;
}

export const startCounts = <Figure extends string>(specs: FigureSpecs<Figure>): Counts<Figure> => ({
  figures: Object.fromEntries(Object.keys(specs).map((figure) => [figure, 0])) as Record<Figure, number>,
  firstCountedMs: {},
});

export function count<Figure extends string>(
  state: Counts<Figure> & { timeMs: number },
  figure: NoInfer<Figure>,
  amount = 1,
): void {
  state.figures[figure] += amount;
  state.firstCountedMs[figure] ??= state.timeMs;
}
