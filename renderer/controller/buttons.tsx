// The controller's buttons: arrows and other keys, which repeat while held, and the rules' pads.
import type { JSX } from 'preact';
import type { KeySpecs } from '../../shared/game-kit/keys.ts';
import type { ControllerPad } from '../game-kit/controller.ts';
import type { Guest } from '../game-kit/guest.ts';
import type { PadFace } from '../game-kit/Sheet.tsx';
import css from './controller.module.css';
import { HoldButton, type Release } from './HoldButton.tsx';
import { ARROW_NAMES, ARROWS, turnedArrow } from './mapping.ts';
import { say } from './text.ts';
import { touchTable } from './touch.ts';

/** A held key acts again after the first time, and then at the second. A turn too many costs more than a step. */
const REPEAT_MS = { arrow: [230, 75], action: [450, 220] } as const;
const ARROW_ICONS = { up: 'up', down: 'down', left: 'back', right: 'next' } as const;

type Sender = Pick<Guest, 'send'>;

function holdKey(guest: Sender, keys: KeySpecs, key: string): Release {
  const [firstMs, everyMs] = key in ARROWS ? REPEAT_MS.arrow : REPEAT_MS.action;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function act(nextMs: number): void {
    guest.send({ type: 'key', key });
    if (!keys[key]?.once) timer = setTimeout(act, nextMs, everyMs);
  }
  act(firstMs);
  return () => clearTimeout(timer);
}

export function Arrows({ guest, keys, angle }: { guest: Sender; keys: KeySpecs; angle: number }): JSX.Element {
  return (
    <div class={css.arrows}>
      {ARROW_NAMES.filter((arrow) => turnedArrow(arrow, angle) in keys).map((arrow) => (
        <HoldButton
          key={arrow}
          name={arrow}
          label={say().arrows[arrow]}
          face={{ icon: ARROW_ICONS[arrow] }}
          isRolledOnto
          onHold={() => holdKey(guest, keys, turnedArrow(arrow, angle))}
        />
      ))}
    </div>
  );
}

/** A key that has no face is labelled by its action's name. */
const plainFaces = (keys: KeySpecs): Record<string, PadFace> =>
  Object.fromEntries(Object.keys(keys).flatMap((key) => (key in ARROWS ? [] : [[key, { label: key }]])));

interface ActionKeysProps {
  guest: Sender;
  keys: KeySpecs;
  faces?: Record<string, PadFace>;
}

export function ActionKeys({ guest, keys, faces = plainFaces(keys) }: ActionKeysProps): JSX.Element {
  return (
    <div class={css.actions}>
      {Object.entries(faces).map(([key, face]) => (
        <HoldButton key={key} name={key} face={face} onHold={() => holdKey(guest, keys, key)} />
      ))}
    </div>
  );
}

export const PadButton = ({ guest, pad }: { guest: Sender; pad: ControllerPad }): JSX.Element => (
  <HoldButton name={pad.name} face={pad} onHold={() => touchTable(guest, pad.at).end} />
);
