import { clamp, distance, mix, peopleIn, type Vec } from '../../../shared/game-kit/index.ts';
import { middleOf, seatAngle, slotPlace, toTable } from '../../../shared/games/tumtris/layout.ts';
import { sideCells } from '../../../shared/games/tumtris/mending.ts';
import { POWERS } from '../../../shared/games/tumtris/specials.ts';
import {
  type Board,
  type PlacedBrick,
  rivalOf,
  type Tumtris,
  type TumtrisEvent,
} from '../../../shared/games/tumtris/state.ts';
import {
  callOut,
  comet,
  DANGER,
  figure,
  fireworks,
  GOLD,
  ripple,
  rising,
  type Scene,
  SHAPE_COLOURS,
  type Sound,
  sayAward,
  sayWhyNot,
  seatColour,
  soundAt,
  sparks,
  WHITE,
} from '../../game-kit/index.ts';
import { colourOf, drawBrick, type Stack } from './bricks.ts';
import { drawSpecial, specialColour } from './fight.ts';
import { patchPlace } from './mending.ts';
import { beside, placesOf } from './places.ts';
import { SOUNDS } from './sounds.ts';
import { say } from './text.ts';

const BURST_MS = 320;
/** A clear runs outwards from its middle at this pace. */
const WAVE_MS_PER_CELL = 28;

/** What a reaction needs in order to show an event. `at` is where the event happened, in mm. */
interface EventContext {
  scene: Scene;
  state: Tumtris;
  board: Board;
  stack: Stack;
  at: Vec;
}

type Reactions = {
  [Type in TumtrisEvent['type']]: (context: EventContext, event: TumtrisEvent & { type: Type }) => void;
};

/** Makes each brick whiten, shrink and leave sparks. With `from`, the nearest go first. */
function burst({ scene, board }: EventContext, bricks: readonly PlacedBrick[], from?: Vec): void {
  for (const brick of bricks) {
    const at = toTable(board, brick.at);
    const delayMs = from ? WAVE_MS_PER_CELL * distance(brick.at, from) : 0;
    const draw = (now: Scene, progress: number): void => {
      const size = board.pitchMm * (now.calm ? 1 : 1 + 0.5 * progress - 1.5 * progress ** 3);
      drawBrick(now, brick, at, size, board.angle, {
        flash: Math.min(1, 0.35 + 3 * progress),
        alpha: now.calm ? 1 - progress : 1,
      });
      if (now.quality.glows)
        now.paint.over.disc(at, 10, colourOf(brick), { glow: 70, alpha: 0.6 * Math.sin(Math.PI * progress) });
    };
    scene.animate(BURST_MS, draw, delayMs);
    sparks(scene, at, colourOf(brick), 8, 150, delayMs + BURST_MS / 3);
  }
}

/** Says something to everybody at a board: in the upper part of a well, or before each player of a square. */
function announce(
  { scene, state, board }: EventContext,
  text: string,
  colour: string,
  detail?: string,
  size: 'big' | 'huge' = 'big',
  rowsLower = 0,
): void {
  const people = board.seats.filter((seat) => state.setup.seats[seat] === 'person');
  for (const seat of people.length > 0 ? people : board.seats) {
    const angle = seatAngle(state, seat);
    const offset =
      board.kind === 'well' ? rowsLower - board.rows * 0.2 : Math.min(board.cols, board.rows) * 0.24 + rowsLower / 2;
    callOut(scene, { at: beside(board, { at: board.at, angle }, [0, offset]), angle, text, detail, colour, size });
  }
}

/** The angle that faces the nearest of the people, or of the bots if no person plays. */
function readerAngle({ state, board, at }: EventContext): number {
  const people = peopleIn(state.setup);
  const own = board.seats.filter((seat) => people.includes(seat));
  const nearness = (angle: number): number => distance(beside(board, { at: board.at, angle }, [0, board.rows]), at);
  const angles = ([own, people].find(({ length }) => length > 0) ?? board.seats).map((seat) => seatAngle(state, seat));
  return angles.sort((a, b) => nearness(a) - nearness(b))[0] ?? 0;
}

/** Says something small at the event's place, clear of the board's edge. */
function remark(context: EventContext, text: string, colour: string, detail?: string): void {
  const at = mix(context.at, context.board.at, 0.25);
  callOut(context.scene, { at, angle: readerAngle(context), text, detail, colour, size: 'small' });
}

const sound =
  (effect: Sound) =>
  ({ scene, at }: EventContext) =>
    soundAt(scene, effect, at);

const REACTIONS: Reactions = {
  release: sound('release'),
  refuse: sound('refuse'),
  whyNot: (context, { reason }) =>
    sayWhyNot(context.scene, { at: context.at, angle: readerAngle(context), text: say().whyNot[reason] }),
  turn: sound('turn'),
  drop: sound('drop'),
  spawn({ scene, board, at }, { shape }) {
    ripple(scene, at, SHAPE_COLOURS[shape], 2 * board.pitchMm);
    soundAt(scene, 'spawn', at);
  },
  grab({ scene, board, at }, { shape }) {
    ripple(scene, at, WHITE, 2.6 * board.pitchMm);
    sparks(scene, at, SHAPE_COLOURS[shape], 12, 150);
    soundAt(scene, 'grab', at);
  },
  lift: ({ scene, at }) => sparks(scene, at, WHITE, 20, 120),
  snap({ scene, board, at }, { shape }) {
    ripple(scene, at, SHAPE_COLOURS[shape], 1.8 * board.pitchMm, 250);
    soundAt(scene, 'snap', at);
  },
  settle({ scene, board, at }, { bricks }) {
    for (const brick of bricks) sparks(scene, toTable(board, brick.at), colourOf(brick), 3, 60);
    soundAt(scene, 'settle', at);
  },
  crumble(context, { bricks }) {
    burst(context, bricks);
    soundAt(context.scene, 'hit', context.at);
  },
  clear(context, { bricks, lines, points, combo, at }) {
    const { scene, board, stack } = context;
    const isRing = board.kind === 'square';
    burst(context, bricks, isRing ? bricks[0]?.at : at);
    stack.holdUntilMs = scene.nowMs + BURST_MS * (isRing ? 2.2 : 1);
    const praise = isRing
      ? say().ring
      : combo > 0
        ? `${sayAward().combo} ×${combo + 1}`
        : sayAward().many[Math.min(lines, 4)];
    if (context.state.lesson) remark(context, praise || `+${figure(points)}`, GOLD);
    else if (praise) announce(context, praise, GOLD, `+${figure(points)}`);
    else remark(context, `+${figure(points)}`, WHITE);
    if (isRing) fireworks(scene, board.at, Math.min(board.cols, board.rows) * board.pitchMm * 0.35);
    soundAt(scene, isRing || lines > 2 ? 'bigClear' : 'clear', context.at, rising(combo));
  },
  attack({ scene, state, board, at }, { rows }) {
    const rival = rivalOf(state, board);
    for (let row = 0; row < rows; row++) {
      comet(
        scene,
        at,
        toTable(rival, [middleOf(rival)[0], clamp(rival.rows - 1 - row, 0, rival.rows)]),
        DANGER,
        650 + 110 * row,
      );
    }
    soundAt(scene, 'attack', at);
    soundAt(scene, 'warning', rival.at);
  },
  block(context) {
    ripple(context.scene, context.at, WHITE, 3 * context.board.pitchMm);
    announce(context, say().blocked, WHITE, undefined, 'big', 2);
    soundAt(context.scene, 'reward', context.at);
  },
  rise({ scene, board, at }) {
    for (let x = 0; x < board.cols; x++) sparks(scene, toTable(board, [x, board.rows - 0.5]), DANGER, 5, 110);
    soundAt(scene, 'hit', at);
  },
  bank({ scene, board, at }, { special, slot }) {
    comet(scene, at, toTable(board, slotPlace(board, slot)), specialColour(special), 500);
    soundAt(scene, 'reward', at);
  },
  fire(context, { special }) {
    const { scene, state, board, at } = context;
    const target = POWERS[special].on === 'self' ? board : rivalOf(state, board);
    const [name = '', effect] = say().specials[special];
    comet(scene, at, target.at, specialColour(special), 450, (now, tip) =>
      drawSpecial(now, special, tip, 1.4 * board.pitchMm, target.angle),
    );
    ripple(scene, target.at, specialColour(special), 4 * board.pitchMm, 700);
    announce({ ...context, board: target }, name, specialColour(special), effect, 'big', -2);
    soundAt(scene, SOUNDS.special, target.at);
  },
  neat(context, { combo, earned }) {
    if (combo > 1 || earned)
      remark(context, `${say().neat} ×${combo}`, earned ? GOLD : WHITE, earned ? say().patch : undefined);
    if (earned) soundAt(context.scene, 'reward', context.at, rising((combo / 3) | 0));
  },
  side(context, { side, points }) {
    for (const cell of sideCells(context.board, side))
      sparks(context.scene, toTable(context.board, cell), GOLD, 5, 110);
    callOut(context.scene, {
      at: mix(context.at, context.board.at, 0.1),
      angle: context.board.angle + (side * Math.PI) / 2,
      text: `${say().side} +${figure(points)}`,
      colour: GOLD,
      size: 'small',
    });
    soundAt(context.scene, 'clear', context.at);
  },
  patch({ scene, state, board, at }) {
    const [from] = placesOf(state)
      .flatMap(({ mending }) => (mending ? [patchPlace(board, mending.patches, board.patches)] : []))
      .sort((a, b) => distance(a, at) - distance(b, at));
    comet(scene, from ?? board.at, at, GOLD, 380);
    ripple(scene, at, GOLD, 1.5 * board.pitchMm, 600);
    soundAt(scene, 'snap', at, 12);
  },
  spill(context) {
    ripple(context.scene, context.board.at, DANGER, 5 * context.board.pitchMm, 700);
    announce(context, say().lifeLost, DANGER, say().spill);
    soundAt(context.scene, 'warning', context.at);
  },
  count(context, { number }) {
    announce(context, number > 0 ? `${number}` : say().go, seatColour(context.board.index), undefined, 'huge');
    if (context.board.index === 0)
      soundAt(
        context.scene,
        number > 0 ? 'count' : 'go',
        context.state.boards[1] ? mix(context.at, context.state.boards[1].at, 0.5) : context.at,
      );
  },
  level(context, { number }) {
    announce(context, `${say().level} ${number}`, seatColour(context.board.index), undefined, 'big', 4);
    if (context.board.index === 0) soundAt(context.scene, 'levelUp', context.at);
  },
  won(context) {
    fireworks(context.scene, context.at, 3 * context.board.pitchMm);
    announce(
      context,
      say().won,
      GOLD,
      `${context.board.roundsWon} : ${rivalOf(context.state, context.board).roundsWon}`,
    );
    soundAt(context.scene, 'win', context.at);
  },
  lost({ scene, state, board, at }) {
    ripple(scene, at, DANGER, 4 * board.pitchMm, 900);
    if (state.boards.length === 1) soundAt(scene, SOUNDS.lose, at);
  },
};

/** Answers what happened in the rules with motion and sound. */
export function react(context: Omit<EventContext, 'at'>, event: TumtrisEvent): void {
  const reaction = REACTIONS[event.type] as (context: EventContext, event: TumtrisEvent) => void;
  reaction({ ...context, at: toTable(context.board, event.at) }, event);
}
