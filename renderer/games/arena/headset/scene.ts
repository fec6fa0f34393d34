// Draws one frame for both eyes: the arena that every first-person view shares, and what only a headset has.
import { Group, PerspectiveCamera, Scene, type WebGLRenderer } from 'three';
import { isAimedAt, TARGET } from '../../../../shared/games/arena/headset/lesson.ts';
import { placePose } from '../../../../shared/games/arena/headset/placement.ts';
import type { Moment, Wearer } from '../../../../shared/games/arena/headset/wearer.ts';
import { flat, standable } from '../../../../shared/games/arena/space.ts';
import { createBlocks, GOLD, seatColour, WHITE } from '../../../game-kit/index.ts';
import type { FirstPerson, Seen } from '../first-person.ts';
import { clockOf } from '../Gauges.tsx';
import { createAtlas } from './atlas.ts';
import { showDashboard } from './dashboard.ts';
import { type Felt, glowOf, veilOf } from './feelings.ts';
import { showFence, showGrid, showWay } from './floor.ts';
import { ALL_ICONS } from './icons.ts';
import { showGoal } from './lesson-art.ts';
import { showMates } from './mates.ts';
import { createPanel, type PanelPage } from './panel.ts';
import { createRadar } from './radar.ts';
import { showScoreboards } from './scoreboard.ts';
import { createSigns } from './signs.ts';
import { showTip } from './spots-art.ts';
import { createVeil } from './veil.ts';
import { showBeam, showOtherHand, showWeapon } from './weapon.ts';

/** The nearest and the furthest that the eyes see, in metres. */
const RANGE = [0.04, 60] as const;
/** The wand's ray is this many metres long while it points past a board. */
const LOOSE_BEAM = 0.5;
/** Where the real floor cannot be seen, the set-up has one of these half sizes to stand on. */
const SET_UP_FLOOR = [5, 5] as const;
const MOST_GEAR_BLOCKS = 16;

export interface HeadsetFrame {
  wearer: Wearer;
  moment: Moment;
  seen: Seen;
  page: PanelPage | null;
  felt: Felt;
}

/** With `isPassthrough`, the real room takes the place of the hall's floor, walls and ceiling. */
export function createHeadsetScene(
  renderer: WebGLRenderer,
  arena: FirstPerson,
  isPassthrough: boolean,
  onPress: () => void,
): (frame: HeadsetFrame) => void {
  const [atlas, radar, veil] = [createAtlas(ALL_ICONS), createRadar(renderer), createVeil()];
  const [marks, signs] = [createSigns(atlas, false), createSigns(atlas, true, radar.picture)];
  const gear = createBlocks('solid', MOST_GEAR_BLOCKS);
  const panel = createPanel(onPress);
  // three puts the headset's pose of this very frame into the camera. The rig only says where the real room lies.
  const camera = new PerspectiveCamera(undefined, undefined, ...RANGE);
  const rig = new Group().add(camera);
  /** All that the radar sees too. */
  const world = new Group().add(arena.group, marks.mesh);
  const scene = new Scene().add(rig, world, gear.mesh, veil.mesh, signs.mesh);

  function showArena({ wearer, moment, seen, felt, page }: HeadsetFrame): void {
    const { head, wand, absence, nowMs } = moment;
    const { hall, avatars, walls, outcome } = seen.world;
    const [avatar, clock] = [avatars[wearer.seat], clockOf(seen.world)];
    const lesson = absence === 'lesson' && wearer.lesson !== 'due' ? wearer.lesson : null;
    if (isPassthrough) showFence(marks, hall, walls.map(seatColour));
    if (!outcome) showScoreboards(marks, seen.world, wearer.seat, clock);
    if (absence === 'outside') showWay(marks, flat(head.at), standable(hall, flat(head.at)), WHITE);
    if (lesson) showGoal(marks, lesson, moment);
    if (lesson?.step === 'shoot' || lesson?.step === 'behind')
      showBeam(gear, wand, TARGET.metres, isAimedAt(wand, lesson.goal) ? GOLD : WHITE, wearer.hands.wand?.isPulled);
    if (!avatar || page?.buttons) return;
    showDashboard(signs, moment, {
      avatar,
      clock,
      isLeftHanded: wearer.hands.wandSide === 'left',
      isTaught: lesson?.step === 'behind',
      hitGlow: glowOf(felt, 'scored', nowMs),
    });
  }

  return (frame) => {
    const { wearer, moment, seen, page, felt } = frame;
    const { head, wand, toArena, nowMs } = moment;
    const { hands, footing } = wearer;
    const avatar = seen.world.avatars[wearer.seat];
    const colour = seatColour(avatar?.team ?? wearer.seat);
    rig.position.set(toArena.at[0], toArena.lift, toArena.at[1]);
    rig.rotation.y = -toArena.angle;
    arena.group.visible = footing !== null;

    const reach = panel.show(signs, page, moment, colour, hands.hasClicked);
    if (reach !== null || page?.buttons) showBeam(gear, wand, reach ?? LOOSE_BEAM, WHITE);
    if (footing) showArena(frame);
    else if (!isPassthrough) showGrid(marks, SET_UP_FLOOR);
    if (wearer.stage === 'spots') showTip(signs, wearer.alignment, hands.wand?.tip, head, nowMs);
    // The weapon would hide the spot that its tip is to touch, and seem to be longer than the controller is.
    else showWeapon(gear, wand, colour, nowMs - (felt.shot ?? -Infinity));
    if (hands.other && !isPassthrough) showOtherHand(gear, placePose(toArena, hands.other.pose), colour);
    showMates(signs, marks, moment.mates, head, seen.world);
    veil.show(head, ...veilOf(felt, nowMs, avatar?.status === 'out' && !seen.world.outcome, wearer.stick.isWalking));
    for (const batch of [marks, signs, gear]) batch.flush();

    arena.hall.visible = true;
    if (footing && !page?.buttons) radar.render(world, wand);
    arena.hall.visible = !isPassthrough;
    renderer.render(scene, camera);
  };
}
