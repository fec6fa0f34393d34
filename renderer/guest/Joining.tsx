// The screens of a device that has no seat: on its way in, asking for a code, or told why its seat has gone.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Farewell } from '../../shared/protocol/guest.ts';
import { Logo } from '../ui/bricks.tsx';
import { Button } from '../ui/controls.tsx';
import { CodeEntry } from './CodeEntry.tsx';
import { Panel, Spinner } from './Panel.tsx';
import { status } from './store.ts';
import { say } from './text.ts';

/** A connection that takes longer than this is probably on the wrong network. */
const PATIENCE_MS = 5000;

function Connecting(): JSX.Element {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setIsSlow, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Panel name="joining">
      <Logo />
      <Spinner />
      <p>{isSlow ? say().checkWifi : say().joining}</p>
    </Panel>
  );
}

function Ended({ why }: { why: Farewell }): JSX.Element {
  const [isTyping, setIsTyping] = useState(false);
  const [heading, advice] = say().ended[why];
  if (isTyping) return <CodeEntry />;
  return (
    <Panel name={why}>
      <Logo />
      <h2>{heading}</h2>
      <p>{advice}</p>
      <Button icon="pen" onPress={() => setIsTyping(true)}>
        {say().typeACode}
      </Button>
    </Panel>
  );
}

export function Joining(): JSX.Element {
  const now = status.value;
  if (now.is === 'ended') return <Ended why={now.why} />;
  return now.is === 'codeless' ? <CodeEntry /> : <Connecting />;
}
