import type { ComponentChildren, JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../shared/geometry.ts';
import { playEffect } from '../audio/sound.ts';
import { ICON_BOX, ICON_STROKE, type IconRef, iconPath } from '../theme/icons.ts';
import { classes } from './classes.ts';
import css from './controls.module.css';

type Pointing = TargetedPointerEvent<HTMLElement>;

/**
 * Follows the pointers that went down on a control.
 * Only real ones need capturing, as the touch bridge does so itself.
 */
function usePointers(): {
  down: readonly number[];
  begin(event: Pointing): void;
  end(event: Pointing): boolean;
  has(event: Pointing): boolean;
} {
  const down = useRef(new Set<number>()).current;
  const [, redraw] = useState({});
  return {
    down: [...down],
    has: ({ pointerId }) => down.has(pointerId),
    begin(event) {
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      down.add(event.pointerId);
      redraw({});
    },
    end({ pointerId }) {
      redraw({});
      return down.delete(pointerId);
    },
  };
}

export function Icon({ name }: { name: IconRef }): JSX.Element {
  return (
    <svg class={css.icon} viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} stroke-width={ICON_STROKE} aria-hidden="true">
      <path d={iconPath(name)} />
    </svg>
  );
}

interface ButtonProps {
  /** Gets the pointer's event, or no event if the keyboard pressed the button. */
  onPress(event?: PointerEvent): void;
  children?: ComponentChildren;
  icon?: IconRef;
  class?: string;
  /** `primary` is the obvious next step, `gold` an offer that should catch the eye, and `danger` cannot be undone. */
  look?: 'primary' | 'gold' | 'danger';
  label?: string;
  selected?: boolean;
  disabled?: boolean;
  /** Takes the keyboard's focus when it appears, and Enter presses it. */
  first?: boolean;
  /** Escape presses it. */
  escape?: boolean;
}

/**
 * A button that follows pointer events instead of clicks, as a browser sends no click while another finger rests
 * on the screen.
 */
export function Button({
  onPress,
  children,
  icon,
  label,
  selected,
  disabled,
  first,
  escape: answersEscape,
  look,
  class: kind,
}: ButtonProps): JSX.Element {
  const pointers = usePointers();
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (first) element.current?.focus({ preventScroll: true });
  }, [first]);

  function press(event?: PointerEvent): void {
    if (disabled) return;
    playEffect('button', { pan: event ? (event.clientX / window.innerWidth - 0.5) * 1.6 : 0 });
    onPress(event);
  }

  return (
    <button
      type="button"
      ref={element}
      class={classes(kind, pointers.down.length > 0 && css.down)}
      data-look={look}
      data-first={first || undefined}
      data-escape={answersEscape || undefined}
      aria-label={label}
      aria-pressed={selected}
      disabled={disabled}
      onPointerDown={pointers.begin}
      onPointerCancel={pointers.end}
      onPointerUp={(event) => {
        const under = document.elementFromPoint(event.clientX, event.clientY);
        if (pointers.end(event) && event.currentTarget.contains(under)) press(event);
      }}
      onClick={(event) => event.detail === 0 && press()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, text: string])[];
  onChange(value: T, event?: PointerEvent): void;
}

export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <div class={css.setting}>
      <span>{label}</span>
      <fieldset class={css.choice} aria-label={label}>
        {options.map(([option, text]) => (
          <Button key={text} selected={option === value} onPress={(event) => onChange(option, event)}>
            {text}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  /** The text on the knob. */
  text: string;
  onChange(value: number): void;
}

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export function Slider({ label, value, min, max, step, text, onChange }: SliderProps): JSX.Element {
  const pointers = usePointers();

  function set(wanted: number): void {
    const next = Number(clamp(Math.round(wanted / step) * step, min, max).toPrecision(12));
    if (next === value) return;
    playEffect('button', { semitones: (12 * (next - min)) / (max - min) - 6, volume: 0.6 });
    onChange(next);
  }

  function slide(event: Pointing): void {
    // The knob is as wide as the track is high, and stays inside it.
    const { offsetWidth, offsetHeight } = event.currentTarget;
    if (pointers.has(event))
      set(min + ((max - min) * (event.offsetX - offsetHeight / 2)) / (offsetWidth - offsetHeight));
  }

  return (
    <div class={css.setting}>
      <span>{label}</span>
      <div
        class={css.slider}
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        style={{ '--share': (value - min) / (max - min) }}
        onPointerDown={(event) => {
          pointers.begin(event);
          slide(event);
        }}
        onPointerMove={slide}
        onPointerUp={pointers.end}
        onPointerCancel={pointers.end}
        onKeyDown={({ key }) => set(value + step * (ARROW_STEPS[key] ?? 0))}
      >
        <b>{text}</b>
      </div>
    </div>
  );
}
