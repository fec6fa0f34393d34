import { type Pose, sheetAngle } from '../../../shared/game-kit/index.ts';
import * as rink from '../../../shared/games/puck/state.ts';
import * as kit from '../../game-kit/index.ts';

export const say = kit.words(
  { goal: 'Goal!', extra: 'Golden goal', asleep: 'It lay still for too long. Move it', palm: 'Use just one finger' },
  { goal: 'Tor!', extra: 'Golden Goal', asleep: 'Er lag zu lange still. Beweg ihn', palm: 'Nimm nur einen Finger' },
);

const { clack } = kit.defineSounds({ clack: { db: -4, barS: 0.04, lines: [['marimba', 'G5+D6']] } });
const SOUNDS = { hit: clack, bounce: 'settle', serve: 'spawn', goal: 'bigClear', win: 'win' } as const;
const PUCK_COLOUR = '#ff4fa8';

function react(scene: kit.Scene, { type, at, end }: rink.PuckEvent, middle: Pose): void {
  kit.soundAt(scene, SOUNDS[type], at, 2 * end);
  kit.ripple(scene, at, type === 'bounce' ? kit.WHITE : kit.seatColour(end), type === 'goal' ? 420 : 60);
  if (type === 'hit') kit.sparks(scene, at, kit.seatColour(end), 10, 70);
  if (type === 'goal' || type === 'win') kit.fireworks(scene, at, 200);
  if (type === 'goal') kit.callOut(scene, { ...middle, text: say().goal, colour: kit.seatColour(end), size: 'huge' });
}

function drawRink({ paint: { under } }: kit.Scene, ice: rink.Rink): void {
  const [{ at: middle, size, angle }, [x, y]] = [ice, rink.goalPost(ice)];
  under.box(middle, size, '#0a1233', { angle, radius: rink.CORNER_RADIUS_MM });
  under.line(rink.fromEnd(ice, 0, [-2.6 * x, 0]), rink.fromEnd(ice, 0, [2.6 * x, 0]), 3, '#5468c8');
  under.disc(middle, 0.7 * x, '#5468c8', { stroke: 3 });
  under.box(middle, size, '#8f7bff', { angle, radius: rink.CORNER_RADIUS_MM, stroke: 4, glow: 34 });
  for (const end of [0, 1] as const) {
    const [left, right] = [rink.fromEnd(ice, end, [-x, y]), rink.fromEnd(ice, end, [x, y])];
    const [goal, colour] = [rink.fromEnd(ice, end, [0, y]), kit.seatColour(end)];
    for (const share of [1, 1.5, 2]) under.disc(goal, share * x, colour, { stroke: 3, alpha: 0.8 / share ** 3 });
    under.line(left, right, 1, colour, { glow: y, alpha: 0.4 });
    under.line(left, right, 22, kit.GROUND);
    under.line(left, right, 22, colour, { stroke: 3, glow: 14 });
  }
}

function drawBat({ paint: { under }, table }: kit.Scene, bat: rink.Bat): void {
  const radius = bat.contact.kind === 'touch' ? rink.FINGER_RADIUS_MM : 3;
  const side = bat.contact.kind === 'touch' ? 2 * radius : table.pitchMm;
  const style = { angle: bat.angle, radius, alpha: rink.isAsleep(bat) ? 0.2 : 1 };
  for (const at of rink.cellsOf(bat, table)) {
    under.box(at, [side, side], kit.seatColour(bat.end), { ...style, glow: 24, alpha: 0.5 * style.alpha });
    under.box(at, [side, side], kit.seatColour(bat.end), style);
    under.box(at, [0.56 * side, 0.56 * side], kit.GROUND, { ...style, radius: 0.56 * radius, stroke: 6 });
  }
}

export function createView(): kit.View<rink.Puck> {
  const drawTrail = kit.createTrail(PUCK_COLOUR, 34);
  return (scene, { puck, bats, leftMs, setup, rink: ice }, events) => {
    const [{ paint }, angle] = [scene, kit.phoneAngle() ?? sheetAngle(setup.table)];
    for (const event of events) react(scene, event, { at: ice.at, angle });
    drawRink(scene, ice);
    drawTrail(scene, puck.at, events.map(({ type }) => type).includes('serve'));
    for (const bat of bats) drawBat(scene, bat);
    paint.over.disc(puck.at, rink.PUCK_RADIUS_MM, PUCK_COLOUR, { glow: 40, alpha: 0.7 });
    paint.over.disc(puck.at, rink.PUCK_RADIUS_MM - 4, kit.WHITE, { stroke: 8 });
    for (const { at } of bats.filter(rink.isAsleep)) kit.hintOnce(scene, 'puck bat', { at, angle, text: say().asleep });
    for (const { kind, at } of scene.contacts.values())
      if (kind === 'object') kit.hintOnce(scene, 'puck palm', { at, angle, text: say().palm });
    kit.setTension(1 - (leftMs ?? rink.GAME_MS) / rink.GAME_MS);
  };
}
