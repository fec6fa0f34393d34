import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GuestRequest, GuestView } from '../../shared/protocol/guest.ts';
import { Button } from '../ui/controls.tsx';
import { hasSound } from './device.ts';
import { isHeadset, wantsHeadset } from './headset.ts';
import { Panel, Row } from './Panel.tsx';
import { link } from './store.ts';
import { say } from './text.ts';

/** The menu itself, or its question before a step that cannot be undone. */
const showing = signal<'menu' | 'leave' | 'quit' | null>(null);

const show = (next: typeof showing.value) => (): void => {
  showing.value = next;
};
const close = show(null);
export const openMenu = show('menu');
export const askToLeave = show('leave');

function sendAndClose(request: Extract<GuestRequest, { type: 'pause' | 'leave' | 'quit' }>): void {
  link().send(request);
  close();
}

export function Menu({ view: { game, mayLead } }: { view: GuestView }): JSX.Element | null {
  // A question about one game must not end the next.
  useEffect(() => close, [game?.key]);
  const type = showing.value;
  if (!type) return null;
  if (type !== 'menu')
    return (
      <Panel name={type} over="now">
        <h2>{type === 'leave' ? say().endGame : say().reallyQuit}</h2>
        <Row>
          <Button onPress={close}>{say().no}</Button>
          <Button look="danger" onPress={() => sendAndClose({ type })}>
            {say().yes}
          </Button>
        </Row>
      </Panel>
    );
  return (
    <Panel name="menu" over="now">
      {mayLead && game && !game.state.outcome && (
        <Row>
          <Button icon="pause" disabled={game.paused} onPress={() => sendAndClose({ type: 'pause', paused: true })}>
            {say().pause}
          </Button>
          <Button icon="home" onPress={askToLeave}>
            {say().otherGame}
          </Button>
        </Row>
      )}
      <Row>
        <Button icon="speaker" selected={hasSound.value} onPress={() => (hasSound.value = !hasSound.value)}>
          {say().sound}
        </Button>
        <Button
          icon="eye"
          selected={wantsHeadset.value}
          onPress={() => {
            wantsHeadset.value = !wantsHeadset.value;
            isHeadset.value = false;
            close();
          }}
        >
          {say().headset}
        </Button>
      </Row>
      <Button icon="power" onPress={show('quit')}>
        {say().quit}
      </Button>
      <Button look="primary" icon="back" onPress={close}>
        {say().close}
      </Button>
    </Panel>
  );
}
