// Draws all that stands, flies and flows on the land, for the table and for the phones.
import { add, DRAWING_SIZE, length, scale, sub, type Vec } from '../../../shared/game-kit/index.ts';
import { canDrawStone, MIN_PULL, REACH, rampOf } from '../../../shared/games/sticks-and-stones/actions.ts';
import { chestOf, GRAVITY } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { strokesOf } from '../../../shared/games/sticks-and-stones/gestures.ts';
import { PEN_RADIUS } from '../../../shared/games/sticks-and-stones/land.ts';
import { FLOOR_Y, PLACES } from '../../../shared/games/sticks-and-stones/lesson.ts';
import { isStormy } from '../../../shared/games/sticks-and-stones/match.ts';
import type { Gift, Sticks, Stone, Stroke } from '../../../shared/games/sticks-and-stones/state.ts';
import { stepOf } from '../../../shared/games/sticks-and-stones/steps.ts';
import { MAX_PULL, velocityOf } from '../../../shared/games/sticks-and-stones/stones.ts';
import { DROP } from '../../../shared/games/sticks-and-stones/water.ts';
import { GOLD, type IconRef, pulse, type Scene, seatColour } from '../../game-kit/index.ts';
import { CHALK, chalk, circle, closed, WATER } from './chalk.ts';
import { drawAvatar, drawStone } from './figures.ts';
import { ICONS } from './icons.ts';
import { createStarts } from './starts.ts';

const GIFT_ICONS: Record<Gift, IconRef> = { bomb: ICONS.bomb, heart: 'heart', ramp: ICONS.ramp };
/** The dotted line shows only the start of a throw, so that aiming still takes skill. */
const AIM = { dots: 9, seconds: 0.045 };
const HAILSTONES = 50;

function drawWater(scene: Scene, { water, springs }: Sticks): void {
  const { under } = scene.paint;
  for (const [left, right, y] of water) {
    under.box([(left + right) / 2, y + DROP / 2], [right - left, DROP], WATER, { alpha: (y / DROP) % 2 ? 0.3 : 0.42 });
    if (water.some((above) => above[2] === y - DROP && above[0] < right && above[1] > left)) continue;
    const crest = Array.from(
      { length: Math.floor((right - left) / 9) + 1 },
      (_, step): Vec => [left + 9 * step, y + 1.8 * Math.sin(step * 1.3 + (scene.calm ? 0 : scene.nowMs / 300))],
    );
    chalk(scene, crest, WATER, 2.5);
  }
  for (const at of springs)
    for (let drop = 0; drop < 8; drop++) {
      const age = ((scene.calm ? 0 : scene.nowMs / 900) + drop / 8) % 1;
      under.disc(add(at, [(((drop * 5) % 8) - 3.5) * 5 * age, -84 * age * (1 - age)]), 2.4, WATER);
    }
}

/** Where a stone lies in the sling. */
export const pulledTo = ({ at }: Stone, pull: Vec): Vec =>
  add(at, scale(pull, MAX_PULL / Math.max(MAX_PULL, length(pull))));

function drawPull(scene: Scene, state: Sticks, { path: [from = [0, 0], to = from], stone: id }: Stroke): void {
  const stone = state.stones.find((one) => one.id === id);
  if (!stone) return;
  const pull = sub(to, from);
  const held = pulledTo(stone, pull);
  const velocity = velocityOf(stone, pull);
  for (const side of [-9, 9]) chalk(scene, [add(stone.at, [side, 0]), held], GOLD, 2.5);
  chalk(
    scene,
    [
      add(stone.at, [-9, -3]),
      add(stone.at, [0, 16]),
      add(stone.at, [9, -3]),
      add(stone.at, [0, 16]),
      add(stone.at, [0, 32]),
    ],
    '#e8b87a',
    4,
  );
  drawStone(scene, stone, held);
  for (let dot = 1; dot <= AIM.dots && length(pull) >= MIN_PULL; dot++) {
    const time = dot * AIM.seconds;
    scene.paint.over.disc(
      add(add(stone.at, scale(velocity, time)), [0, (GRAVITY * time ** 2) / 2]),
      4.5 - dot * 0.3,
      CHALK,
    );
  }
}

/** A stroke shows while it is drawn, and until the rules have made something of it. */
function drawStroke(scene: Scene, state: Sticks, { does, path }: Stroke, blank: string): void {
  const [from, to] = [path[0] as Vec, path.at(-1) as Vec];
  if (does === 'ramp') chalk(scene, rampOf(state, from, to), CHALK, 2 * PEN_RADIUS.ramp);
  else if (does === 'eraser') chalk(scene, [from, ...path], blank, 2 * PEN_RADIUS.eraser);
  else if (does === 'pen') chalk(scene, path, CHALK, 2 * PEN_RADIUS.pen);
  else if (does === 'stone' || does === 'rock') chalk(scene, path, CHALK, 3.5);
}

function drawTurn(scene: Scene, state: Sticks): void {
  const { avatars, turn } = state;
  const avatar = avatars[turn.seat];
  if (!avatar) return;
  const ring = circle(chestOf(avatar), REACH, 56);
  for (let dash = 0; dash < 56 && canDrawStone(state); dash += 2)
    if ((ring[dash]?.[1] ?? 0) < DRAWING_SIZE[1])
      chalk(scene, ring.slice(dash, dash + 2), seatColour(turn.seat), 2, 0.55);
  scene.paint.icon('down', add(avatar.at, [0, -84 - 6 * pulse(scene, 900)]), 28, 0, seatColour(turn.seat));
}

function drawHail({ paint, nowMs, calm }: Scene, { wing, top }: Sticks): void {
  for (let stone = 0; stone < HAILSTONES; stone++) {
    const y = top + ((stone * 131 + (calm ? 0 : nowMs * 0.5)) % (DRAWING_SIZE[1] - top));
    const x = ((stone * 197 + (y - top) * 0.2) % (DRAWING_SIZE[0] + 2 * wing)) - wing;
    paint.under.line([x - 2, y - 10], [x, y], 2, CHALK, { alpha: 0.4 });
  }
}

/** Returns the function that draws it. `blank` is the colour of a place from which land is being taken away. */
export function createWorld(): (scene: Scene, state: Sticks, blank: string) => void {
  const drawStarts = createStarts();
  return (scene, state, blank) => {
    if (stepOf(state) === 'walk') scene.paint.icon(ICONS.flag, [PLACES.flag + 12, FLOOR_Y - 30], 64, 0, GOLD);
    if (state.phase === 'building' && !state.lesson) drawStarts(scene, state, blank);
    drawWater(scene, state);
    if (isStormy(state)) drawHail(scene, state);
    for (const outline of state.things.flatMap((thing) => (thing.isSolid ? thing.outlines : [])))
      chalk(scene, closed(outline), CHALK, 5);
    for (const { at, gift } of state.crates) {
      const lifted = add(at, [0, -4 * pulse(scene, 1500)]);
      chalk(scene, circle(lifted, 23, 4), GOLD, 2.5);
      scene.paint.icon(GIFT_ICONS[gift], lifted, 21, 0, GOLD);
    }
    if (state.phase === 'turn') drawTurn(scene, state);
    if (state.phase !== 'building')
      for (const [seat, avatar] of state.avatars.entries()) drawAvatar(scene, state, avatar, seat);
    for (const stone of state.stones) {
      const { at, id, velocity } = stone;
      if (!state.gestures.some((gesture) => gesture.stone === id)) drawStone(scene, stone, at);
      if (length(velocity) > 150)
        scene.animate(700, ({ paint }, progress) => paint.under.disc(at, 2.5, CHALK, { alpha: 0.5 * (1 - progress) }));
    }
    for (const gesture of state.gestures) if (gesture.does === 'pull') drawPull(scene, state, gesture);
    const waiting = state.jobs.flatMap((job) => (job.does === 'action' ? strokesOf(job.action) : []));
    for (const stroke of [...state.gestures, ...waiting]) drawStroke(scene, state, stroke, blank);
  };
}
