// Chooses what the teaching hand shows: always the next move that brings the piece nearer to its gap.
import type { JSX } from 'preact';
import { add, scale, sheetZoom, type Vec } from '../../../shared/game-kit/index.ts';
import { middleOf } from '../../../shared/games/tetracubes/cubes.ts';
import { dragStepOf, layoutOf } from '../../../shared/games/tetracubes/layout.ts';
import { topicOf } from '../../../shared/games/tetracubes/lessons.ts';
import { shownPads } from '../../../shared/games/tetracubes/pads.ts';
import { cellsOf } from '../../../shared/games/tetracubes/pit.ts';
import { nextTurn, wayTo } from '../../../shared/games/tetracubes/route.ts';
import { seatingOf, type Tetracubes, TURNS } from '../../../shared/games/tetracubes/state.ts';
import { Coach, GOLD, Hand, type Move, project } from '../../game-kit/index.ts';
import { viewpointOf } from './camera.ts';
import { say } from './text.ts';

const FLICK_MM = 130;

function nextMove(state: Tetracubes): Move | null {
  const { piece, hint, grips, setup, pit } = state;
  if (!piece || !hint || grips.some(({ does }) => does === 'drag')) return null;
  const { pads, steering } = layoutOf(state);
  const zoom = sheetZoom(seatingOf(state));
  const steered = grips.find((grip) => grip.does === 'steer');
  const token = { pitch: setup.table.pitchMm / zoom, angle: steered?.angle };
  const shown = shownPads(state);
  const turn = nextTurn(
    state,
    piece,
    hint,
    TURNS.filter((name) => shown.includes(name)),
  );
  if (turn)
    return steered && turn === 'spin' ? { kind: 'turn', at: steered.at, token } : { kind: 'tap', at: pads[turn].at };
  const way = wayTo(state, piece, hint);
  const along = (from: Vec, by: Vec): Vec[] => [from, add(from, by)];
  const onMap = add(steering.at, way.some(Boolean) ? scale(way, -dragStepOf(state) / 2) : [0, -steering.size[1] / 3]);
  const from = setup.reach ? onMap : project(viewpointOf(state), middleOf(cellsOf(piece)));
  if (way.some(Boolean))
    return steered
      ? { kind: 'slide', path: along(steered.at, scale(way, steering.size[0] / pit.side)), token }
      : { kind: 'drag', path: along(from, scale(way, dragStepOf(state))) };
  if (topicOf(state) === 'flick') return { kind: 'flick', path: along(from, [0, Math.min(FLICK_MM / zoom, 170)]) };
  return shown.includes('drop') ? { kind: 'tap', at: pads.drop.at } : null;
}

export function Teacher({ state }: { state: Tetracubes }): JSX.Element | null {
  const { lesson, figures, openingPieces, hasTipped, outcome } = state;
  const { coach, pads } = layoutOf(state);
  const topic = topicOf(state);
  if (lesson && topic)
    return (
      <Coach
        lesson={lesson}
        at={coach}
        zoom={1.15}
        accent={GOLD}
        text={say().lessons[topic]}
        misses={say().misses}
        move={nextMove(state)}
      />
    );
  // The hand points out Tip for the first piece after the opening, as Zen's lessons stop short of it.
  const isTipNew = openingPieces > 0 && figures.placements === openingPieces && !hasTipped;
  const isShown = isTipNew && !outcome && state.setup.seats[0] === 'person' && shownPads(state).includes('tip');
  return isShown ? <Hand move={{ kind: 'tap', at: pads.tip.at }} accent={GOLD} /> : null;
}
