import type { JSX } from 'preact';
import { add, controlsOf } from '../../../shared/game-kit/index.ts';
import { type Handle, isHandle, layoutOf, padsOf } from '../../../shared/games/tetracubes/layout.ts';
import { type PadName, seatingOf, type Tetracubes, type Turn } from '../../../shared/games/tetracubes/state.ts';
import { classes, Figure, figure, hud, type IconRef, type PadFace, Pads, Placed, Sheet } from '../../game-kit/index.ts';
import { TURN_COLOURS } from './colours.ts';
import { ICONS } from './icons.ts';
import { hasDial } from './panels.ts';
import { Teacher } from './Teacher.tsx';
import { say } from './text.ts';

const PAD_ICONS: Record<PadName, IconRef> = {
  spin: ICONS.spin,
  tip: ICONS.tip,
  roll: 'again',
  lower: 'down',
  drop: 'sweep',
  overhead: 'target',
  cut: 'eye',
  more: ICONS.more,
  lookLeft: 'back',
  lookRight: 'next',
};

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

export function Hud({ state }: { state: Tetracubes }): JSX.Element {
  const { figures, score, setup, lesson } = state;
  const layout = layoutOf(state);
  const { steering, dial } = layout;
  return (
    <Sheet table={seatingOf(state)}>
      {!lesson && (
        <>
          <Placed at={add(layout.score, [0, 32])}>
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
          <Placed at={add(layout.score, [0, 90])} class={hud.caption}>
            {say().next}
          </Placed>
          <Placed at={add(layout.gauge, [0, -18])} class={hud.caption}>
            {say().gauge}
          </Placed>
        </>
      )}
      <Pads state={state} pads={padsOf(state)} face={({ name }) => faceOf(state, name)} />
      {controlsOf(setup.table).tokens && (
        <Placed at={add(steering.at, [0, -steering.size[1] / 2 - 20])}>
          <p class={classes(hud.advice, hud.soft)}>{say().steer}</p>
        </Placed>
      )}
      {hasDial(state) && (
        <Placed at={dial.at}>
          <p class={classes(hud.advice, hud.narrow, hud.soft)}>{say().dial}</p>
        </Placed>
      )}
      <Teacher state={state} />
    </Sheet>
  );
}
