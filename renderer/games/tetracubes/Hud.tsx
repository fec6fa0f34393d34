import type { JSX } from 'preact';
import { add, controlsOf } from '../../../shared/game-kit/index.ts';
import { layoutOf, padsOf } from '../../../shared/games/tetracubes/layout.ts';
import { seatingOf, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import { classes, Figure, figure, hud, Pads, Placed, Sheet } from '../../game-kit/index.ts';
import { faceOf } from './faces.ts';
import { hasDial } from './panels.ts';
import { Teacher } from './Teacher.tsx';
import { say } from './text.ts';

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
