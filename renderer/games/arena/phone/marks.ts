// What is painted over the phone's view: the sights, the stick, arrows to unseen rivals, and the answers to events.
import { add, heading, QUARTER_TURN, rotate, scale, type Vec } from '../../../../shared/game-kit/index.ts';
import { radiusIn } from '../../../../shared/games/arena/hall.ts';
import type { Point } from '../../../../shared/games/arena/space.ts';
import type { ArenaEvent } from '../../../../shared/games/arena/state.ts';
import { takesPart, type WorldState } from '../../../../shared/games/arena/world-state.ts';
import {
  DANGER,
  GROUND,
  project,
  type Scene,
  seatColour,
  type Viewpoint,
  type Viewport,
  WHITE,
} from '../../../game-kit/index.ts';
import type { Seen } from '../first-person.ts';
import { NUMBERS } from '../icons.ts';
import { offset, relativeTo } from '../poses.ts';
import { stickRestIn } from './layout.ts';
import { STICK_PX, type Thumbs, thumbThat } from './thumbs.ts';

/** Arrows lie on a ring of this share of the screen's shorter side. */
const ARROW_RING = 0.3;
const TURNS = [0, 1, 2, 3].map((turns) => turns * QUARTER_TURN);

const middleOf = ({ table }: Scene): Vec => scale(table.sizeMm, 0.5);

function drawTicks({ paint }: Scene, at: Vec, [from, to]: Vec, angle: number, colour: string, alpha: number): void {
  for (const turn of TURNS)
    paint.over.line(add(at, rotate([from, 0], turn + angle)), add(at, rotate([to, 0], turn + angle)), 3, colour, {
      alpha,
    });
}

export function drawSights(scene: Scene, radar: Viewport, isBehind: boolean): void {
  if (!isBehind) drawTicks(scene, middleOf(scene), [9, 17], 0, WHITE, 0.8);
  scene.paint.over.disc(radar.at, 0.14 * radar.size[1], WHITE, { stroke: 1.5, alpha: 0.7 });
}

/** Rings the rival that the weapon has locked on to. */
export function drawLock({ paint }: Scene, view: Viewpoint, world: WorldState, lock: number): void {
  const rival = world.avatars[lock];
  if (!rival) return;
  const chest: Point = [rival.eye.at[0], rival.eye.at[1] - 0.5, rival.eye.at[2]];
  const at = project(view, chest);
  const [edge] = project(view, offset(chest, view.turn, [1.7 * radiusIn(world.hall), 0, 0]));
  const radius = Math.min(Math.abs(edge - at[0]), 0.4 * Math.min(...view.viewport.size));
  paint.over.disc(at, radius, WHITE, { stroke: 2.5, alpha: 0.9 });
}

/** An arrow points to each rival who is out of the view: up for ahead, and down for behind. */
export function drawArrows(scene: Scene, view: Viewpoint, { world, eye }: Seen, seat: number): void {
  const { paint, table } = scene;
  for (const [other, rival] of world.avatars.entries()) {
    if (rival.team === world.avatars[seat]?.team || !takesPart(rival)) continue;
    const [right, , behind] = relativeTo({ ...eye, pitch: 0 }, rival.eye.at);
    const [x] = project(view, rival.eye.at);
    if (behind < 0 && x > 0 && x < table.sizeMm[0]) continue;
    const angle = heading([right, behind]);
    const place = (beyond: number): Vec =>
      add(middleOf(scene), rotate([ARROW_RING * Math.min(...table.sizeMm) + beyond, 0], angle));
    paint.under.disc(place(0), 12, seatColour(rival.team));
    paint.icon(NUMBERS[other] ?? 'person', place(0), 18, 0, GROUND);
    paint.icon('next', place(19), 22, angle, seatColour(rival.team));
  }
}

export function drawStick({ paint, table }: Scene, thumbs: Thumbs, colour: string): void {
  const thumb = thumbThat(thumbs, 'walk');
  const middle = thumb?.from ?? stickRestIn(table.sizeMm);
  paint.under.disc(middle, STICK_PX.rim, GROUND, { alpha: 0.45 });
  paint.under.disc(middle, STICK_PX.rim, colour, { stroke: 2, alpha: 0.7 });
  for (const turn of TURNS)
    paint.icon('next', add(middle, rotate([STICK_PX.rim - 13, 0], turn)), 16, turn, colour, 0.8);
  paint.over.disc(thumb?.at ?? middle, 23, colour, { alpha: thumb ? 0.9 : 0.5 });
}

/** The rim glows when this player is hit, and the sights answer when they hit. */
export function mark(scene: Scene, event: ArenaEvent, seat: number): void {
  if (!('by' in event)) return;
  if (event.seat === seat)
    scene.animate(700, (now, progress) =>
      now.paint.over.box(middleOf(now), now.table.sizeMm, DANGER, {
        stroke: 4,
        glow: 110,
        alpha: 0.9 * (1 - progress),
      }),
    );
  else if (event.by === seat)
    scene.animate(300, (now, progress) =>
      drawTicks(now, middleOf(now), [14, 30], QUARTER_TURN / 2, WHITE, 1 - progress),
    );
}
