// Gives each thing the id of the one that it was in the last picture. The tracking takes these ids as hints only.

/** A thing is looked for this far from where it is expected, and further while its speed is unknown. */
const REACH_MM = 22;
const FIRST_REACH_MM = 36;
/** A thing that stays within this distance is at rest. */
const REST_MM = 3;

interface Place {
  x: number;
  y: number;
}

export interface Followed<Thing extends Place> {
  id: number;
  thing: Thing;
  /** Where it is expected in the next picture, in pixels. */
  nextX: number;
  nextY: number;
  /** In how many pictures before this one it was seen. */
  age: number;
  /** Where and when it came to rest. */
  rest: Place & { tMs: number };
}

export function follow<Thing extends Place>(
  before: readonly Followed<Thing>[],
  things: readonly Thing[],
  { tMs, mmPerPx, newId }: { tMs: number; mmPerPx: number; newId(): number },
): Followed<Thing>[] {
  const pairs: { old: Followed<Thing>; thing: Thing; squaredPx: number }[] = [];
  for (const old of before) {
    const reachPx = (old.age === 0 ? FIRST_REACH_MM : REACH_MM) / mmPerPx;
    for (const thing of things) {
      const squaredPx = (thing.x - old.nextX) ** 2 + (thing.y - old.nextY) ** 2;
      if (squaredPx <= reachPx ** 2) pairs.push({ old, thing, squaredPx });
    }
  }
  const olds = new Map<Thing, Followed<Thing>>();
  const taken = new Set<Followed<Thing>>();
  for (const { old, thing } of pairs.sort((a, b) => a.squaredPx - b.squaredPx)) {
    if (olds.has(thing) || taken.has(old)) continue;
    olds.set(thing, old);
    taken.add(old);
  }
  return things.map((thing) => {
    const { x, y } = thing;
    const old = olds.get(thing);
    if (!old) return { id: newId(), thing, nextX: x, nextY: y, age: 0, rest: { x, y, tMs } };
    const rests = Math.hypot(x - old.rest.x, y - old.rest.y) * mmPerPx <= REST_MM;
    const rest = rests ? old.rest : { x, y, tMs };
    return { id: old.id, thing, nextX: 2 * x - old.thing.x, nextY: 2 * y - old.thing.y, age: old.age + 1, rest };
  });
}
