/** The points for a clear, by the number of lines or planes that go at once. */
const CLEAR_POINTS = [0, 100, 300, 500, 800];
const COMBO_POINTS = 50;

/** The points for a clear, before the level multiplies them. `combo` counts the clears in a row before this one. */
export const pointsFor = (cleared: number, combo = 0): number =>
  (CLEAR_POINTS[Math.min(cleared, CLEAR_POINTS.length - 1)] ?? 0) + COMBO_POINTS * combo;
