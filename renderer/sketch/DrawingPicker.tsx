import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Drawing } from '../../shared/game-kit/drawing.ts';
import { tellHost } from '../connection/link.ts';
import { isUsingCamera } from '../flow/idle.ts';
import { Button, Icon } from '../ui/controls.tsx';
import { Camera } from './Camera.tsx';
import { Chalk } from './Chalk.tsx';
import css from './sketch.module.css';
import { useStoredLandscapes } from './stored.ts';
import { say } from './text.ts';

const PER_PAGE = 5;

interface DrawingPickerProps {
  /** The drawings that come with the game. The first is chosen until somebody chooses another. */
  ready: readonly { name: string; outlines: Drawing }[];
  /** What these visitors have photographed. */
  photographed: readonly Drawing[];
  drawing: Drawing | undefined;
  onChoose(drawing: Drawing): void;
  onPhotograph(drawing: Drawing): void;
}

/** Drawings come back from the host and from checkpoints as copies. */
const isSame = (a: Drawing, b: Drawing): boolean => a.length === b.length && JSON.stringify(a) === JSON.stringify(b);

/** Offers the ready drawings, the visitors' own, those that staff have approved, and the way to the camera. */
export function DrawingPicker({
  ready,
  photographed,
  drawing,
  onChoose,
  onPhotograph,
}: DrawingPickerProps): JSX.Element {
  const [isShooting, setShooting] = useState(false);
  /** Until somebody turns the pages, the one with the choice shows. */
  const [turnedTo, turnTo] = useState<number>();
  const stored = useStoredLandscapes();
  const own = photographed.filter((one) => !stored.some(({ outlines }) => isSame(outlines, one)));
  const offered = [...ready, ...own.map((outlines) => ({ name: say().yours, outlines })), ...stored];
  // A choice that is no longer stored stays in sight.
  if (drawing && !offered.some(({ outlines }) => isSame(outlines, drawing)))
    offered.push({ name: say().yours, outlines: drawing });

  useLayoutEffect(() => {
    if (!drawing && offered[0]) onChoose(offered[0].outlines);
  }, [drawing]);

  useLayoutEffect(() => {
    isUsingCamera.value = isShooting;
    return () => {
      isUsingCamera.value = false;
    };
  }, [isShooting]);

  function takeDrawing(outlines: Drawing): void {
    // The host keeps a copy for staff to look at.
    tellHost({ type: 'drawing', outlines });
    onPhotograph(outlines);
    onChoose(outlines);
    turnTo(undefined);
    setShooting(false);
  }

  if (isShooting) return <Camera onDone={takeDrawing} onBack={() => setShooting(false)} />;

  const chosen = drawing ? offered.findIndex(({ outlines }) => isSame(outlines, drawing)) : 0;
  const pages = Math.ceil(offered.length / PER_PAGE);
  const page = Math.min(turnedTo ?? Math.floor(chosen / PER_PAGE), pages - 1);
  // The last page reaches back, so that the row is always full.
  const first = Math.max(0, Math.min(page * PER_PAGE, offered.length - PER_PAGE));
  const turn = (by: number) => () => turnTo((page + by + pages) % pages);
  return (
    <fieldset class={css.picker} aria-label={say().landscape}>
      {pages > 1 && <Button class={css.pager} icon="back" label={say().previous} onPress={turn(-1)} />}
      {offered.slice(first, first + PER_PAGE).map(({ name, outlines }, index) => (
        <Button
          key={first + index}
          class={css.slate}
          selected={first + index === chosen}
          onPress={() => {
            turnTo(page);
            onChoose(outlines);
          }}
        >
          <Chalk drawing={outlines} />
          {outlines.length === 0 && <Icon name="pen" />}
          <small>{name}</small>
        </Button>
      ))}
      {pages > 1 && <Button class={css.pager} icon="next" label={say().next} onPress={turn(1)} />}
      <Button class={css.snap} onPress={() => setShooting(true)}>
        <Icon name="camera" />
        <small>{say().camera}</small>
      </Button>
    </fieldset>
  );
}
