import type { JSX } from 'preact';
import { fromSheet, sheetAngle } from '../../../shared/game-kit/sheet.ts';
import {
  DIAL,
  HANDLE_RADIUS_MM,
  handleOf,
  PADS,
  type PadName,
  STEERING,
} from '../../../shared/games/tetracubes/layout.ts';
import { LESSONS } from '../../../shared/games/tetracubes/lessons.ts';
import { seatingOf, type Tetracubes, type Turn } from '../../../shared/games/tetracubes/state.ts';
import { add } from '../../../shared/geometry.ts';
import { Figure } from '../../game-kit/Figure.tsx';
import hud from '../../game-kit/hud.module.css';
import { PadFace, Sheet } from '../../game-kit/Sheet.tsx';
import type { IconName } from '../../theme/icons.ts';
import { GOLD } from '../../theme/palette.ts';
import { figure } from '../../theme/words.ts';
import { classes } from '../../ui/classes.ts';
import { CentreButton } from '../../ui/Facing.tsx';
import { Placed } from '../../ui/Placed.tsx';
import { TURN_COLOURS } from './colours.ts';
import { say } from './text.ts';

const PAD_ICONS: Record<PadName, IconName> = {
  spin: 'spin',
  tip: 'tip',
  roll: 'again',
  lower: 'down',
  drop: 'sweep',
  overhead: 'target',
  cut: 'eye',
  lookLeft: 'back',
  lookRight: 'next',
};
const ADVICE_UNTIL_PIECE = 3;

function Advice({ state: { lesson, tally } }: { state: Tetracubes }): JSX.Element {
  const text = lesson === null ? tally.placements < ADVICE_UNTIL_PIECE && say().start : say().lessons[lesson];
  return (
    <Placed at={lesson === null ? [878, 442] : [128, 190]} accent={GOLD}>
      <p key={lesson} class={hud.advice} style={{ '--width': '210px' }}>
        {lesson !== null && text && <b>{say().lesson(lesson + 1, LESSONS.length)}</b>}
        {text}
      </p>
    </Placed>
  );
}

export function Hud({ state }: { state: Tetracubes }): JSX.Element {
  const { camera, tally, setup, lesson } = state;
  const lit: Partial<Record<PadName, boolean>> = { overhead: camera.isOverhead, cut: camera.isCut, drop: true };
  return (
    <>
      <Sheet table={seatingOf(state)}>
        {lesson === null && (
          <>
            <Placed at={[132, 48]}>
              <dl class={hud.figures}>
                <Figure label={say().score} name="score">
                  {figure(tally.score)}
                </Figure>
                <Figure label={say().planes} name="clears">
                  {tally.clears}
                </Figure>
                {setup.mode === 'tetracubes-marathon' && (
                  <Figure label={say().level} name="level">
                    {state.level}
                  </Figure>
                )}
              </dl>
            </Placed>
            <Placed at={[132, 106]} class={hud.caption}>
              {say().next}
            </Placed>
          </>
        )}
        <Placed at={[878, 344]} class={hud.caption}>
          {say().layers}
        </Placed>
        {(Object.keys(PADS) as PadName[]).map((name) => (
          <PadFace
            key={name}
            pad={PADS[name]}
            icon={PAD_ICONS[name]}
            accent={TURN_COLOURS[name as Turn]}
            look={lit[name] ? 'lit' : name in TURN_COLOURS ? 'tinted' : 'plain'}
          >
            {say().pads[name]}
          </PadFace>
        ))}
        <Placed at={add(STEERING.at, [0, -124])}>
          <p class={classes(hud.advice, hud.soft)}>{say().steer}</p>
        </Placed>
        <Placed at={DIAL.at}>
          <p class={classes(hud.advice, hud.narrow, hud.soft)}>{say().dial}</p>
        </Placed>
        <Advice state={state} />
      </Sheet>
      {[0, 1, 2, 3].map(
        (side) =>
          side !== state.side && (
            <PadFace
              key={side}
              pad={{ at: handleOf(setup.table, side), size: [2.6 * HANDLE_RADIUS_MM, 1.6 * HANDLE_RADIUS_MM] }}
              angle={sheetAngle({ ...setup.table, side })}
              icon="person"
              look="idle"
            />
          ),
      )}
      <CentreButton at={fromSheet(seatingOf(state), [958, 40])} />
    </>
  );
}
