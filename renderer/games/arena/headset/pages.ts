// Decides what the board before the wearer shows.
import { type Choice, choose, type Moment, type Wearer } from '../../../../shared/games/arena/headset/wearer.ts';
import type { WorldState } from '../../../../shared/games/arena/world-state.ts';
import { type IconRef, playerName, seatColour } from '../../../game-kit/index.ts';
import { say as sayArena } from '../text.ts';
import { PICTURES } from './icons.ts';
import { lessonArt } from './lesson-art.ts';
import type { PanelButton, PanelPage } from './panel.ts';
import { drawScores, SCORES_SIZE } from './scoreboard.ts';
import { spotsArt } from './spots-art.ts';
import { say } from './text.ts';

/** The result's buttons wait this long, as everybody is still firing when the time runs out. */
const RESULT_GUARD_MS = 1500;

/** What the board needs to know besides the wearer, and what its buttons can do. */
export interface Situation {
  world: WorldState;
  isPaused: boolean;
  isConnected: boolean;
  /** The wearer has only just been given the stick for want of room. */
  isCramped: boolean;
  /** Null where the next match is started at the table. */
  playAgain: (() => void) | null;
  leave(): void;
}

function resultOf({ avatars, outcome }: WorldState, own: number): string {
  const team = avatars[outcome?.winner ?? -1]?.team;
  if (team === undefined) return say().draw;
  const isTeam = avatars.filter((avatar) => avatar.team === team).length > 1;
  if (team === avatars[own]?.team) return isTeam ? say().teamWon : say().won;
  return isTeam ? sayArena().teamWins(team + 1) : say().wins(playerName(team));
}

const choiceButton = (wearer: Wearer, choice: Choice, icon: IconRef, label: string): PanelButton => ({
  icon,
  label,
  onPress: () => choose(wearer, choice),
});

function setUpPage(wearer: Wearer, colour: string): PanelPage {
  const { stage, alignment } = wearer;
  const button = (choice: 'onFoot' | 'seated' | 'alone' | 'shared', icon: IconRef): PanelButton =>
    choiceButton(wearer, choice, icon, say()[choice]);
  const back = choiceButton(wearer, 'setUp', 'back', '');
  if (stage === 'stance') {
    const buttons = [button('onFoot', PICTURES.walker), button('seated', PICTURES.sitter)];
    return { name: stage, heading: say().stance, line: say().point, buttons };
  }
  if (stage === 'company') {
    const buttons = [button('alone', 'person'), button('shared', PICTURES.group)];
    return { name: stage, heading: say().company, buttons, aside: back };
  }
  return {
    name: stage,
    heading: say().spot(alignment.first ? 2 : 1),
    line: wearer.hasLostRoom && !alignment.first ? say().realign : say().hold,
    art: spotsArt(alignment, colour),
    aside: back,
  };
}

export function pageOf(wearer: Wearer, { absence, nowMs }: Moment, situation: Situation): PanelPage | null {
  const { world, playAgain } = situation;
  const { lesson, seat } = wearer;
  const colour = seatColour(world.avatars[seat]?.team ?? seat);
  const setUp = choiceButton(wearer, 'setUp', 'sliders', say().setUp);
  const leave: PanelButton = { icon: 'cross', label: say().leave, onPress: situation.leave };
  if (absence === 'untracked') return { name: absence, heading: say().lost, line: say().safe };
  if (absence === 'setUp') return setUpPage(wearer, colour);
  if (!situation.isConnected) return { name: 'offline', heading: say().offline, line: say().standStill };
  if (world.outcome && !world.isLesson)
    return {
      name: 'result',
      heading: resultOf(world, seat),
      line: playAgain ? undefined : say().atTable,
      art: { size: SCORES_SIZE, draw: (signs, y) => drawScores(signs, y, world, seat) },
      buttons: playAgain ? [setUp, { icon: 'again', label: say().again, onPress: playAgain }, leave] : [setUp, leave],
      guardMs: RESULT_GUARD_MS,
    };
  if (absence === 'menu') {
    const buttons = [setUp, choiceButton(wearer, 'resume', 'play', say().resume), leave];
    return { name: absence, heading: say().menu, buttons };
  }
  if (absence === 'outside') return { name: absence, heading: say().outside, rise: 0.3 };
  if (situation.isCramped) return { name: 'cramped', heading: say().byStick, line: say().small, rise: 0.3 };
  if (lesson && lesson !== 'due') {
    const art = lessonArt(lesson, wearer.footing?.area === null, colour, nowMs);
    return { name: lesson.step, art, aside: choiceButton(wearer, 'skip', 'skip', ''), rise: 0.36 };
  }
  return situation.isPaused ? { name: 'paused', heading: say().paused, buttons: [setUp, leave] } : null;
}
