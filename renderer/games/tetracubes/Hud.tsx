import type { JSX } from 'preact';
import { add } from '../../../shared/game-kit/index.ts';
import {
  DIAL,
  type Handle,
  isHandle,
  type PadName,
  padsOf,
  STEERING,
} from '../../../shared/games/tetracubes/layout.ts';
import { LESSONS } from '../../../shared/games/tetracubes/lessons.ts';
import { seatingOf, type Tetracubes, type Turn } from '../../../shared/games/tetracubes/state.ts';
import {
  classes,
  Figure,
  figure,
  GOLD,
  hud,
  type IconRef,
  type PadFace,
  Pads,
  Placed,
  Sheet,
} from '../../game-kit/index.ts';
import { TURN_COLOURS } from './colours.ts';
import { ICONS } from './icons.ts';
import { say } from './text.ts';

const PAD_ICONS: Record<PadName, IconRef> = {
  spin: ICONS.spin,
  tip: ICONS.tip,
  roll: 'again',
  lower: 'down',
  drop: 'sweep',
  overhead: 'target',
  cut: 'eye',
  lookLeft: 'back',
  lookRight: 'next',
};
const ADVICE_UNTIL_PIECE = 3;

function faceOf({ camera }: Tetracubes, name: PadName | Handle): PadFace {
  if (isHandle(name)) return { icon: 'person', look: 'idle' };
  const lit: Partial<Record<PadName, boolean>> = { overhead: camera.isOverhead, cut: camera.isCut, drop: true };
  return {
    label: say().pads[name],
    icon: PAD_ICONS[name],
    accent: TURN_COLOURS[name as Turn],
    look: lit[name] ? 'lit' : name in TURN_COLOURS ? 'tinted' : 'plain',
  };
}

function Advice({ state: { lesson, figures } }: { state: Tetracubes }): JSX.Element {
  const text = lesson === null ? figures.placements < ADVICE_UNTIL_PIECE && say().start : say().lessons[lesson];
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
  const { figures, score, setup, lesson } = state;
  return (
    <Sheet table={seatingOf(state)}>
      {lesson === null && (
        <>
          <Placed at={[132, 48]}>
            <dl class={hud.figures}>
              <Figure label={say().score} name="score">
                {figure(score)}
              </Figure>
              <Figure label={say().planes} name="clears">
                {figures.clears}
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
      <Pads state={state} pads={padsOf(state)} face={({ name }) => faceOf(state, name)} />
      <Placed at={add(STEERING.at, [0, -124])}>
        <p class={classes(hud.advice, hud.soft)}>{say().steer}</p>
      </Placed>
      <Placed at={DIAL.at}>
        <p class={classes(hud.advice, hud.narrow, hud.soft)}>{say().dial}</p>
      </Placed>
      <Advice state={state} />
    </Sheet>
  );
}
