// Whether turning the phone turns the view, and the button's way to switch that on and off.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ArenaGuest } from './play.ts';
import { type Thumbs, turnView } from './thumbs.ts';
import { askForTilt, onTurn } from './tilt.ts';

/** A phone that has given no reading this long after it was asked has none to give. The line saying so stays a while. */
const WAIT_MS = { reading: 1200, line: 5000 };
/** The view has turned by this many radians when the move counts as learnt. */
const LEARNT_TURN = 0.5;

type TiltStatus = 'silent' | 'asked' | 'missing' | 'on' | 'off';

export function useTilt(guest: ArenaGuest, thumbs: Thumbs): { status: TiltStatus; toggle(): void } {
  const [status, setStatus] = useState<TiltStatus>('silent');
  const turned = useRef(0);
  const isOff = status === 'off';

  useEffect(() => {
    if (isOff) return undefined;
    return onTurn((turn) => {
      setStatus('on');
      // Until play begins, the phone is still being picked up and turned on its side.
      if (!thumbs.hasBegun) return;
      turnView(thumbs, turn);
      turned.current += turn.yaw;
      if (Math.abs(turned.current) > LEARNT_TURN) thumbs.tried.add('look');
    });
  }, [isOff]);

  useEffect(() => {
    if (status !== 'asked' && status !== 'missing') return undefined;
    const isAsked = status === 'asked';
    const timer = setTimeout(() => setStatus(isAsked ? 'missing' : 'silent'), isAsked ? WAIT_MS.reading : WAIT_MS.line);
    return () => clearTimeout(timer);
  }, [status]);

  async function ask(): Promise<void> {
    const isGranted = await askForTilt();
    setStatus((now) => (now === 'on' ? now : isGranted ? 'asked' : 'missing'));
  }

  function toggle(): void {
    if (status === 'on') setStatus('off');
    else if (guest.isSecure) void ask();
    else guest.askForSecurePage('tilt');
  }

  return { status, toggle };
}
