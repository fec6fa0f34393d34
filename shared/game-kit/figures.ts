/** One thing that a game counts, over all seats. `study export` gives it a column of its name. */
export interface FigureSpec {
  /**
   * The column of all games' reports that it also adds to: `grabs` for taking hold of something, `placements` for
   * finished moves, and `clears` for the game's unit of success.
   */
  column?: 'grabs' | 'placements' | 'clears';
  /** The rules say whose it is each time that they count it, so a study's seats get a column of its name too. */
  bySeat?: boolean;
}

export type FigureSpecs<Figure extends string = string> = Record<Figure, FigureSpec>;

/** The part of a game's state that holds its figures. */
export interface Counts<Figure extends string = string> {
  figures: Record<Figure, number>;
  /** The game time at which each figure first rose. */
  firstCountedMs: Partial<Record<Figure, number>>;
  /** Each seat's share of the figures that are counted by seat. */
  seatCounts?: Record<number, Partial<Record<Figure, number>>>;
}

export const startCounts = <Figure extends string>(specs: FigureSpecs<Figure>): Counts<Figure> => ({
  figures: Object.fromEntries(Object.keys(specs).map((figure) => [figure, 0])) as Record<Figure, number>,
  firstCountedMs: {},
});

export function count<Figure extends string>(
  state: Counts<Figure> & { timeMs: number },
  figure: NoInfer<Figure>,
  amount = 1,
  seat?: number,
): void {
  state.figures[figure] += amount;
  state.firstCountedMs[figure] ??= state.timeMs;
  if (seat === undefined) return;
  const own: Partial<Record<Figure, number>> = state.seatCounts?.[seat] ?? {};
  state.seatCounts = { ...state.seatCounts, [seat]: { ...own, [figure]: (own[figure] ?? 0) + amount } };
}
