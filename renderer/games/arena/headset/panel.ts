// A board that floats before the wearer, with buttons that the wand points at. It stands still while they look at it.
import { distance, fromBox, length, mix, turnBetween, type Vec } from '../../../../shared/game-kit/index.ts';
import { invert, placePose } from '../../../../shared/games/arena/headset/placement.ts';
import type { Moment } from '../../../../shared/games/arena/headset/wearer.ts';
import { along, directionOf, flat, type Pose3 } from '../../../../shared/games/arena/space.ts';
import { GROUND, type IconRef, WHITE } from '../../../game-kit/index.ts';
import { relativeTo } from '../poses.ts';
import type { Signs } from './signs.ts';
import { PANEL, upright } from './surfaces.ts';

/** The board hangs this many metres ahead. It moves only once the head has turned or walked further than this. */
const PLACE = { metres: 1.3, turn: 0.9, walk: 0.6 };
const BUTTON = { size: [0.36, 0.22] as Vec, pitch: 0.39 };
/** A new page's buttons do nothing for this long, as the trigger may still be going from the fight. */
const GUARD_MS = 500;

export interface PanelButton {
  icon: IconRef;
  label: string;
  onPress(): void;
}

/** Lengths are in metres. */
export interface PanelPage {
  /** Tells one page from the next. */
  name: string;
  heading?: string;
  line?: string;
  /** A drawing between the words and the buttons, round its own middle. */
  art?: { size: Vec; draw(signs: Signs, y: number): void };
  buttons?: PanelButton[];
  /** A small button with only an icon, beside the board. */
  aside?: PanelButton;
  /** How far the board's middle is above the eyes. */
  rise?: number;
  guardMs?: number;
}

export interface Panel {
  /** Draws a page, and presses a button that the wand clicks. Returns the board's distance if the wand points at it. */
  show(signs: Signs, page: PanelPage | null, moment: Moment, accent: string, hasClicked: boolean): number | null;
}

const ROWS = { margin: 0.06, heading: 0.12, line: 0.08, buttons: BUTTON.size[1] + 0.04, aside: 0.14 };

function sizeOf({ heading, line, art, buttons }: PanelPage): Vec {
  const rows = [heading && ROWS.heading, line && ROWS.line, art?.size[1], buttons && ROWS.buttons];
  const width = Math.max(heading ? 1.05 : 0, art?.size[0] ?? 0, (buttons?.length ?? 0) * BUTTON.pitch);
  return [width + 2 * ROWS.margin, rows.reduce((sum: number, row) => sum + (row || 0), 2 * ROWS.margin)];
}

/** Where a wand's ray meets a board's plane, and after how many metres. */
function pointAt(board: Pose3, wand: Pose3): { at: Vec; metres: number } | null {
  const [x, y, z] = relativeTo(board, wand.at);
  const ahead = relativeTo(board, along(wand.at, directionOf(wand), 1));
  const metres = z / (z - ahead[2]);
  return z > 0 && ahead[2] < z ? { at: mix([x, y], [ahead[0], ahead[1]], metres), metres } : null;
}

const isOver = (point: Vec | undefined, at: Vec, size: Vec): boolean =>
  point !== undefined && length(fromBox([point[0] - at[0], point[1] - at[1]], [size[0] / 2, size[1] / 2])) === 0;

export function createPanel(onPress: () => void): Panel {
  /** `head` is in the headset's own coordinates, so that the board goes along with a player who moves by stick. */
  let shown: { name: string; sinceMs: number; head: Pose3 } | null = null;

  function boardOf(page: PanelPage, { head, toArena, nowMs }: Moment): { board: Pose3; sinceMs: number } {
    const own = placePose(invert(toArena), head);
    if (shown?.name !== page.name) shown = { name: page.name, sinceMs: nowMs, head: own };
    const hasLeft =
      Math.abs(turnBetween(shown.head.yaw, own.yaw)) > PLACE.turn ||
      Math.hypot(distance(flat(shown.head.at), flat(own.at)), shown.head.at[1] - own.at[1]) > PLACE.walk;
    if (hasLeft) shown.head = own;
    const level = { ...placePose(toArena, shown.head), pitch: 0, roll: 0 };
    const [x, y, z] = along(level.at, directionOf(level), PLACE.metres);
    return { board: { ...level, at: [x, y + (page.rise ?? 0), z] }, sinceMs: shown.sinceMs };
  }

  return {
    show(signs, page, moment, accent, hasClicked) {
      if (!page) shown = null;
      if (!page) return null;
      const { board, sinceMs } = boardOf(page, moment);
      const pointer = pointAt(board, moment.wand);
      const isArmed = moment.nowMs - sinceMs >= (page.guardMs ?? GUARD_MS);
      const size = sizeOf(page);
      const inner = size[0] - 2 * ROWS.margin;
      let [top, isPointedAt] = [size[1] / 2 - ROWS.margin, isOver(pointer?.at, [0, 0], size)];
      const nextRow = (height: number): number => {
        top -= height;
        return top + height / 2;
      };

      function showButton({ icon, label, onPress: act }: PanelButton, [x, y]: Vec, extent: Vec): void {
        const isHot = isArmed && isOver(pointer?.at, [x, y], extent);
        const ink = isHot ? GROUND : WHITE;
        signs.box([x, y], extent, isHot ? accent : '#27337a', { round: 0.035, alpha: isArmed ? 1 : 0.4 });
        signs.icon(icon, [x, label ? y + 0.035 : y], label ? 0.1 : 0.08, ink);
        signs.text(label, [x, y - 0.06], 0.045, ink, extent[0] - 0.03);
        isPointedAt ||= isHot;
        if (!isHot || !hasClicked) return;
        onPress();
        act();
      }

      signs.on(board.at, upright(board.yaw));
      signs.box([0, 0], size, PANEL, { round: 0.06, alpha: 0.94 });
      signs.box([0, 0], size, accent, { round: 0.06, line: 0.006 });
      if (page.heading) signs.text(page.heading, [0, nextRow(ROWS.heading)], 0.085, WHITE, inner);
      if (page.line) signs.text(page.line, [0, nextRow(ROWS.line)], 0.047, '#c9d3ff', inner);
      page.art?.draw(signs, nextRow(page.art.size[1]));
      for (const [index, button] of (page.buttons ?? []).entries()) {
        const x = (index - ((page.buttons?.length ?? 1) - 1) / 2) * BUTTON.pitch;
        showButton(button, [x, top - ROWS.buttons + BUTTON.size[1] / 2], BUTTON.size);
      }
      if (page.aside) showButton(page.aside, [size[0] / 2 + 0.7 * ROWS.aside, 0], [ROWS.aside, ROWS.aside]);
      if (!pointer || !isPointedAt) return null;
      signs.ring(pointer.at, 0.014, 0, GROUND);
      signs.ring(pointer.at, 0.01, 0, WHITE);
      return pointer.metres;
    },
  };
}
