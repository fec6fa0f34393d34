// The plain controller, which every game without a view of its own gets from its keys and pads.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameState } from '../../shared/game-kit/game.ts';
import type { KeySpecs } from '../../shared/game-kit/keys.ts';
import type { Controller } from '../game-kit/controller.ts';
import type { Guest, GuestView } from '../game-kit/guest.ts';
import { cardOf } from '../games/list.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { ActionKeys, Arrows, PadButton } from './buttons.tsx';
import css from './controller.module.css';
import type { PictureProps } from './Picture.tsx';
import { say } from './text.ts';

const FELT_MS = 45;

/** Null until the guest has chosen. The picture then shows only where there is no table to look at. */
const wantsPicture = signal<boolean | null>(null);

function LazyPicture(props: Omit<PictureProps, 'screen'>): JSX.Element {
  const loaded = useLoaded(() => Promise.all([import('./Picture.tsx'), cardOf(props.state.setup.mode).load()]));
  if (!loaded) return <p>{say().loading}</p>;
  const [{ Picture }, { screen }] = loaded;
  return <Picture {...props} screen={screen} />;
}

interface PlainControllerProps extends Pick<PictureProps, 'guest' | 'state' | 'controller'> {
  keys: KeySpecs | undefined;
}

function PlainController({ guest, state, controller, keys }: PlainControllerProps): JSX.Element {
  const { seat } = guest;
  const needsPicture = !keys || controller.needsPicture?.(state);
  const showsPicture = needsPicture || (wantsPicture.value ?? !guest.hasTable());
  const pads = controller.pads?.(state, seat) ?? [];
  const advice = controller.advice?.(state, seat);
  useEffect(
    () =>
      guest.onSnapshot((newest, events) => {
        if (events.some((event) => controller.isFelt?.(event, seat, newest))) guest.vibrate(FELT_MS);
      }),
    [],
  );
  return (
    <div class={classes(css.controller, keys ? css.withKeys : pads.length > 0 && css.withPads)}>
      {advice !== undefined && <p class={css.advice}>{advice}</p>}
      <div class={css.middle}>
        {showsPicture && <LazyPicture guest={guest} state={state} controller={controller} mayTurn={!keys} />}
        {!needsPicture && (
          <Button
            class={showsPicture ? css.hide : undefined}
            icon={showsPicture ? 'cross' : 'eye'}
            label={showsPicture ? say().hidePicture : undefined}
            onPress={() => (wantsPicture.value = !showsPicture)}
          >
            {!showsPicture && say().showPicture}
          </Button>
        )}
      </div>
      {pads.length > 0 && (
        <div class={css.pads}>
          {pads.map((pad) => (
            <PadButton key={pad.name} guest={guest} pad={pad} />
          ))}
        </div>
      )}
      {keys && <Arrows guest={guest} keys={keys} angle={controller.arrowsAngle?.(state, seat) ?? 0} />}
      {keys && <ActionKeys guest={guest} keys={keys} faces={controller.keys?.(state, seat)} />}
    </div>
  );
}

/** A game without a view of its own has no `viewFor` either, so its guests are shown the state that its screen draws. */
export const plainView = (controller: Controller, keys: KeySpecs | undefined): GuestView => ({
  Page: ({ guest, state }) => (
    <PlainController guest={guest as Guest<GameState>} state={state as GameState} controller={controller} keys={keys} />
  ),
});
