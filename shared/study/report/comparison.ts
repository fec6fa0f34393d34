// One measure over a study's conditions: each participant's value in each, and the differences between them.
import { type Estimate, estimate, meanOf } from './inference.ts';

/** What one participant scored in one block. */
export interface Observation {
  code: number;
  /** Tells the people who played together from the others. */
  team: string;
  condition: string;
  value: number;
}

export interface Point {
  code: number;
  value: number;
}

export interface Sample extends Estimate {
  condition: string;
  points: Point[];
}

/** `to` minus `from`, for each participant who has both. */
export interface Difference extends Estimate {
  from: string;
  to: string;
  points: Point[];
  /** The same over each group's mean difference. It is absent if everybody played alone. */
  byGroup?: Estimate;
}

export interface Comparison {
  samples: Sample[];
  differences: Difference[];
}

/** Gives the mean of the values that share a key. */
function meansBy<Key, Item extends { value: number }>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, number> {
  const lists = new Map<Key, number[]>();
  for (const item of items) {
    const list = lists.get(keyOf(item)) ?? [];
    list.push(item.value);
    lists.set(keyOf(item), list);
  }
  return new Map([...lists].map(([key, values]) => [key, meanOf(values)]));
}

const valuesOf = (points: readonly Point[]): number[] => points.map(({ value }) => value);

function differenceOf(from: Sample, to: Sample, teams: Map<number, string>): Difference[] {
  const before = new Map(from.points.map(({ code, value }) => [code, value]));
  const points = to.points.flatMap(({ code, value }) =>
    before.has(code) ? { code, value: value - (before.get(code) as number) } : [],
  );
  if (points.length === 0) return [];
  const ofTeams = [...meansBy(points, ({ code }) => teams.get(code)).values()];
  const byGroup = ofTeams.length < points.length ? estimate(ofTeams) : undefined;
  return [{ ...estimate(valuesOf(points)), from: from.condition, to: to.condition, points, byGroup }];
}

/** Somebody who had a condition more than once counts once, with their mean. Conditions without data are left out. */
export function compare(observations: readonly Observation[], conditions: readonly string[]): Comparison {
  const teams = new Map(observations.map(({ code, team }) => [code, team]));
  const samples = conditions.flatMap((condition): Sample[] => {
    const own = observations.filter((one) => one.condition === condition);
    const points = [...meansBy(own, ({ code }) => code)]
      .map(([code, value]) => ({ code, value }))
      .sort((a, b) => a.code - b.code);
    return points.length === 0 ? [] : [{ ...estimate(valuesOf(points)), condition, points }];
  });
  const differences = samples.flatMap((from, index) =>
    samples.slice(index + 1).flatMap((to) => differenceOf(from, to, teams)),
  );
  return { samples, differences };
}
