import type { Vec } from '../../../shared/game-kit/index.ts';
import type { Bat, Puck, PuckEvent } from '../../../shared/games/puck/state.ts';
import * as rink from '../../../shared/games/puck/state.ts';
import * as kit from '../../game-kit/index.ts';

export const say = kit.words(
  { goal: 'Goal!', join: 'Put a token or finger here', extra: 'Next goal' },
  { goal: 'Tor!', join: 'Leg einen Stein oder Finger hierher', extra: 'Golden Goal' },
);

const { clack } = kit.defineSounds({ clack: { db: -4, barS: 0.04, lines: [['marimba', 'G5+D6']] } });
const SOUNDS = { hit: clack, bounce: 'settle', serve: 'spawn', goal: 'bigClear' } as const;
const TRAIL_FRAMES = 12;

function react(scene: kit.Scene, { type, at, end }: PuckEvent): void {
  const { table } = scene;
  kit.soundAt(scene, SOUNDS[type], at, 2 * end);
  kit.ripple(scene, at, type === 'bounce' ? kit.WHITE : kit.seatColour(end), type === 'goal' ? 420 : 60);
  if (type === 'hit') kit.sparks(scene, at, kit.seatColour(end), 10, 70);
  if (type !== 'goal') return;
  kit.sparks(scene, at, kit.seatColour(end), 140, 380);
  const pose = { at: rink.middleOf(table), angle: rink.endAngle(table, end) };
  kit.callOut(scene, { ...pose, text: say().goal, colour: kit.seatColour(end), size: 'huge' });
}

function drawRink({ paint: { under }, table }: kit.Scene): void {
  const [middle, size, [x, y]] = [rink.middleOf(table), rink.rinkSize(table), rink.goalPost(table)];
  under.box(middle, size, '#0a1233', { radius: rink.CORNER_RADIUS_MM });
  under.line(rink.fromEnd(table, 0, [-2.6 * x, 0]), rink.fromEnd(table, 0, [2.6 * x, 0]), 3, '#5468c8');
  under.disc(middle, 0.7 * x, '#0a1233');
  under.disc(middle, 0.7 * x, '#5468c8', { stroke: 3 });
  under.box(middle, size, '#8f7bff', { radius: rink.CORNER_RADIUS_MM, stroke: 4, glow: 34 });
  for (const end of [0, 1] as const) {
    const [left, right] = [rink.fromEnd(table, end, [-x, y]), rink.fromEnd(table, end, [x, y])];
    under.line(left, right, 1, kit.seatColour(end), { glow: y, alpha: 0.4 });
    under.disc(rink.fromEnd(table, end, [0, y]), x, kit.seatColour(end), { stroke: 3, alpha: 0.8 });
    under.line(left, right, 22, kit.GROUND);
    under.line(left, right, 22, kit.seatColour(end), { stroke: 3, glow: 14 });
  }
}

function drawBat({ paint: { under }, table }: kit.Scene, bat: Bat): void {
  const radius = bat.contact.kind === 'touch' ? rink.FINGER_RADIUS_MM : 3;
  const side = bat.contact.kind === 'touch' ? 2 * radius : table.pitchMm;
  const style = { angle: bat.angle, radius, alpha: rink.isAsleep(bat) ? 0.2 : 1 };
  for (const at of rink.cellsOf(bat, table)) {
    under.box(at, [side, side], kit.seatColour(bat.end), { ...style, glow: 24, alpha: 0.5 * style.alpha });
    under.box(at, [side, side], kit.seatColour(bat.end), style);
    under.box(at, [0.56 * side, 0.56 * side], kit.GROUND, { ...style, radius: 0.56 * radius, stroke: 6 });
  }
}

export function createView(): kit.View<Puck> {
  let trail: Vec[] = [];
  return (scene, { puck, bats, leftMs }, events) => {
    const { paint, table } = scene;
    for (const event of events) react(scene, event);
    drawRink(scene);
    trail = scene.calm || events.some(({ type }) => type === 'serve') ? [] : [puck.at, ...trail].slice(0, TRAIL_FRAMES);
    for (const [age, at] of trail.entries())
      paint.under.line(trail[age - 1] ?? at, at, 26 - 2 * age, kit.GOLD, { glow: 14, alpha: 0.3 - 0.02 * age });
    for (const bat of bats) drawBat(scene, bat);
    paint.over.disc(puck.at, rink.PUCK_RADIUS_MM, kit.GOLD, { glow: 30 });
    paint.over.disc(puck.at, rink.PUCK_RADIUS_MM, kit.WHITE);
    const hint = { at: rink.fromEnd(table, 0, [0, rink.goalPost(table)[1] - 90]), angle: rink.endAngle(table, 0) };
    if (leftMs === null)
      kit.drawWoodenToken(scene, { kind: 'token', id: 0, shape: 'T', ...hint }, 0.6 + 0.4 * kit.pulse(scene, 1600));
    kit.setTension(1 - (leftMs ?? rink.GAME_MS) / rink.GAME_MS);
  };
}
