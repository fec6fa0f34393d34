// The phone's buttons: those for the world or the turn, and those for the view.
import type { JSX } from 'preact';
import { TOOLS } from '../../../../shared/games/sticks-and-stones/declarations.ts';
import { TURN } from '../../../../shared/games/sticks-and-stones/match.ts';
import { Button, classes, type IconRef } from '../../../game-kit/index.ts';
import { ICONS, PAD_ICONS } from '../icons.ts';
import { say as sayOnTable } from '../text.ts';
import { usePhone } from './context.ts';
import css from './controls.module.css';
import { isPlaying, type Phone, sayWhyNot, setCamera, takeAction } from './phone.ts';
import { say } from './text.ts';

interface PadProps {
  icon: IconRef;
  text: string;
  onPress(): void;
  selected?: boolean;
  disabled?: boolean;
  /** `next` is the obvious next step, and `offer` one that should catch the eye. */
  look?: 'next' | 'offer' | false;
}

export const Pad = ({ text, look, ...rest }: PadProps): JSX.Element => (
  <Button {...rest} class={classes(css.pad, look && css[look])}>
    {text}
  </Button>
);

function change(phone: Phone, changes: Partial<Pick<Phone, 'tool' | 'isRamping'>>): void {
  Object.assign(phone, changes).onChange();
}

const actionPad = (phone: Phone, type: 'landscape' | 'clear' | 'undo' | 'fight' | 'jump' | 'done'): PadProps => ({
  icon: PAD_ICONS[type],
  text: sayOnTable().pads[type],
  disabled: !isPlaying(phone),
  onPress: () => takeAction(phone, { type }),
});

/** The camera can be used once the land has been scanned from a board. */
function ViewPads(): JSX.Element {
  const phone = usePhone();
  const { viewfinder, framing, prediction } = phone;
  const { board, phase } = prediction.state;
  const { pads } = say();
  const isFrozen = viewfinder.status === 'frozen';
  const isFollowing = framing.mode === 'follow';
  if (viewfinder.mode === 'follow')
    return (
      <>
        <Pad icon={ICONS.flat} text={pads.flat} onPress={() => setCamera(phone, 'off')} />
        <Pad
          icon={ICONS.freeze}
          text={pads.freeze}
          selected={isFrozen}
          disabled={!isFrozen && viewfinder.status !== 'tracking'}
          onPress={viewfinder.toggleFreeze}
        />
      </>
    );
  return (
    <>
      {board && <Pad icon="camera" text={pads.camera} look="offer" onPress={() => setCamera(phone, 'follow')} />}
      {phase !== 'building' && (
        <Pad
          icon={isFollowing ? ICONS.zoomOut : ICONS.zoomIn}
          text={isFollowing ? pads.whole : pads.follow}
          onPress={() => {
            framing.mode = isFollowing ? 'whole' : 'follow';
            phone.onChange();
          }}
        />
      )}
    </>
  );
}

export function BuildControls(): JSX.Element {
  const phone = usePhone();
  const { view, state } = phone.prediction;
  return (
    <div class={classes(css.controls, css.many)}>
      {TOOLS.map((tool) => (
        <Pad
          key={tool}
          icon={PAD_ICONS[tool]}
          text={sayOnTable().pads[tool]}
          selected={tool === phone.tool}
          onPress={() => change(phone, { tool })}
        />
      ))}
      {!state.lesson && (
        <>
          <Pad {...actionPad(phone, 'undo')} disabled={!view.canUndo} />
          {phone.viewfinder.mode === 'off' && (
            <>
              <Pad {...actionPad(phone, 'landscape')} />
              <Pad {...actionPad(phone, 'clear')} />
            </>
          )}
          <ViewPads />
          {(!state.board || phone.viewfinder.mode === 'follow') && (
            <Pad
              icon={ICONS.scan}
              text={say().pads.scan}
              look={!state.board && 'offer'}
              onPress={() => setCamera(phone, 'sweep')}
            />
          )}
          <Pad {...actionPad(phone, 'fight')} look={state.sweeps.length === 0 && 'next'} />
        </>
      )}
    </div>
  );
}

export function FightControls(): JSX.Element {
  const phone = usePhone();
  const { state, seat } = phone.prediction;
  const ramps = state.avatars[seat]?.ramps ?? 0;
  const { pads, refusals } = sayOnTable();
  return (
    <div class={css.controls}>
      <ViewPads />
      <Pad {...actionPad(phone, 'jump')} />
      <Pad
        icon={ICONS.ramp}
        text={`${pads.ramp} × ${ramps}`}
        selected={phone.isRamping}
        disabled={!isPlaying(phone)}
        onPress={() => (ramps > 0 ? change(phone, { isRamping: !phone.isRamping }) : sayWhyNot(phone, refusals.ramps))}
      />
      <Pad {...actionPad(phone, 'done')} look={isPlaying(phone) && state.turn.stones < TURN.stones && 'next'} />
    </div>
  );
}
