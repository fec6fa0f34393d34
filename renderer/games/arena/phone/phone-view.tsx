// Arena on a phone: a private first-person view with the gun radar.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Vec } from '../../../../shared/game-kit/index.ts';
import type { ArenaEvent } from '../../../../shared/games/arena/state.ts';
import type { GuestWorld } from '../../../../shared/games/arena/world-state.ts';
import { classes, GuestStage, type GuestView, type GuestViewProps, Icon, seatColour } from '../../../game-kit/index.ts';
import { createFirstPerson } from '../first-person.ts';
import { clockOf, Feed, Scores, Supplies } from '../Gauges.tsx';
import { ICONS } from '../icons.ts';
import { say as sayOfArena } from '../text.ts';
import { guestVerdictOf } from '../verdict.ts';
import { Coaching } from './Coaching.tsx';
import { News } from './News.tsx';
import css from './phone.module.css';
import { BEHIND_MS } from './pilot.ts';
import { buzzOf, createPhoneView } from './play.ts';
import { say } from './text.ts';
import { createThumbs, jobAt, lift, move, type PhoneMove, press } from './thumbs.ts';
import { useTilt } from './use-tilt.ts';

function Page({ guest, state }: GuestViewProps<GuestWorld, ArenaEvent>): JSX.Element | null {
  const [{ thumbs, view }] = useState(() => ({
    thumbs: createThumbs(),
    view: createFirstPerson(guest.seat, { hasWeapon: false }),
  }));
  const [isBehind, setBehind] = useState(false);
  const [radarWidth, setRadarWidth] = useState(0);
  const [radarHeight, setRadarHeight] = useState(0);
  // The thumbs change between renders, and the teaching words follow what they have done.
  const [, setProgress] = useState(0);
  const surface = useRef<HTMLDivElement>(null);
  const tilt = useTilt(guest, thumbs);

  useEffect(() => {
    view.receive(guest.state(), [], performance.now());
    return guest.onSnapshot((world, events) => {
      view.receive(world, events, performance.now());
      const buzz = events.map((event) => buzzOf(event, guest.seat)).findLast(Boolean);
      if (buzz) guest.vibrate(buzz);
    });
  }, []);

  const avatar = state.avatars[guest.seat];
  if (!avatar) return null;

  function placeOf({ clientX, clientY }: PointerEvent): Vec {
    const { left = 0, top = 0 } = surface.current?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top];
  }

  function take(event: PointerEvent, job?: PhoneMove): void {
    const at = placeOf(event);
    event.stopPropagation();
    surface.current?.setPointerCapture(event.pointerId);
    press(thumbs, event.pointerId, job ?? jobAt(thumbs, at, surface.current?.clientWidth ?? 0), at, event.timeStamp);
  }

  /** A button that answers as the thumb lands, also while another is down. */
  const onLanding = (act: () => void) => (event: PointerEvent) => {
    event.stopPropagation();
    thumbs.hasBegun = true;
    act();
  };

  function onFrame(isBehindNow: boolean, [width, height]: Vec): void {
    setRadarWidth(width);
    setRadarHeight(height);
    setBehind(isBehindNow);
    setProgress(thumbs.tried.size + Number(thumbs.hasBegun));
  }

  return (
    <div
      ref={surface}
      class={css.page}
      style={{
        '--accent': seatColour(avatar.team),
        '--radar-width': `${radarWidth}px`,
        '--radar-height': `${radarHeight}px`,
      }}
      onPointerDown={take}
      onPointerMove={(event) => move(thumbs, event.pointerId, placeOf(event))}
      onPointerUp={(event) => lift(thumbs, event.pointerId, event.timeStamp)}
      onPointerCancel={(event) => thumbs.down.delete(event.pointerId)}
    >
      <GuestStage guest={guest} createView={() => createPhoneView(guest, view, thumbs, onFrame)} />
      <div class={css.gauges}>
        <header>
          <time>{clockOf(state)}</time>
          <Scores world={state} />
        </header>
        <Supplies avatar={avatar} />
        <Feed world={state} lines={2} />
      </div>
      <button
        type="button"
        class={css.radar}
        aria-pressed={isBehind}
        onPointerDown={onLanding(() => {
          thumbs.behindUntilMs = isBehind ? 0 : performance.now() + BEHIND_MS;
        })}
      >
        <span>
          <Icon name="again" />
          {isBehind ? say().behind : say().swing}
        </span>
      </button>
      <button
        type="button"
        class={css.tilt}
        aria-label={say().tilt}
        aria-pressed={tilt.status === 'on'}
        onPointerDown={(event) => event.stopPropagation()}
        onClick={tilt.toggle}
      >
        <Icon name={ICONS.tilt} />
        {tilt.status !== 'on' && !thumbs.tried.has('fire') && say().tilt}
      </button>
      <News guest={guest} />
      <Coaching
        world={state}
        avatar={avatar}
        thumbs={thumbs}
        hasTilt={tilt.status === 'on'}
        notice={tilt.status === 'missing' ? say().noTilt : undefined}
      />
      <button
        type="button"
        class={classes(css.round, css.jump)}
        onPointerDown={onLanding(() => {
          thumbs.wantsJump = true;
        })}
      >
        <Icon name="up" />
        {sayOfArena().jump}
      </button>
      <button type="button" class={classes(css.round, css.fire)} onPointerDown={(event) => take(event, 'fire')}>
        <Icon name="target" />
        {say().fire}
      </button>
    </div>
  );
}

export const guestView: GuestView<GuestWorld, ArenaEvent> = { Page, verdict: guestVerdictOf };
