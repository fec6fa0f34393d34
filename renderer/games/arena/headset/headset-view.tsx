// The flat page that a headset's browser shows before and after the arena.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ArenaEvent } from '../../../../shared/games/arena/state.ts';
import type { GuestWorld } from '../../../../shared/games/arena/world-state.ts';
import { Button, type GuestView, type GuestViewProps, Icon } from '../../../game-kit/index.ts';
import { guestVerdictOf } from '../verdict.ts';
import css from './headset-view.module.css';
import { PICTURES } from './icons.ts';
import { play, requestSession } from './session.ts';
import { say } from './text.ts';

function Page({ guest }: GuestViewProps<GuestWorld, ArenaEvent>): JSX.Element {
  const [isInside, setInside] = useState(false);
  const [stay] = useState<{ session?: XRSession; isClosed?: boolean }>({});
  useEffect(
    () => () => {
      stay.isClosed = true;
      void stay.session?.end();
    },
    [stay],
  );

  async function enter(): Promise<void> {
    setInside(true);
    try {
      stay.session = await requestSession();
      stay.session.addEventListener('end', () => (stay.session = undefined));
      // The game may have ended while the browser was asking for permission.
      await (stay.isClosed ? stay.session.end() : play(stay.session, guest));
    } catch (error) {
      console.warn(error);
      guest.leaveHeadset(say().refused);
    }
    setInside(false);
  }

  return (
    <section class={css.entry}>
      <Icon name={PICTURES.headset} />
      <h2>{say().title}</h2>
      <p>{isInside ? say().inside : say().clear}</p>
      <Button look="primary" icon="play" disabled={isInside} onPress={enter}>
        {say().enter}
      </Button>
      <Button onPress={() => guest.leaveHeadset(say().chosen)}>{say().flat}</Button>
    </section>
  );
}

export const guestView: GuestView<GuestWorld, ArenaEvent> = { Page, verdict: guestVerdictOf };
