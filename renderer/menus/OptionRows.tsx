import type { JSX } from 'preact';
import { appliesTo, type OptionSpec } from '../../shared/game-kit/entry.ts';
import type { Options } from '../../shared/game-kit/game.ts';
import { gameOf } from '../../shared/games/list.ts';
import { cardOf } from '../games/list.ts';
import { Choice, Slider } from '../ui/controls.tsx';

interface OptionRowsProps {
  mode: string;
  /** Adds the options of the game's other modes. */
  wholeGame?: boolean;
  options: Partial<Options>;
  only?(spec: OptionSpec): boolean;
  onChange(name: string, value: string | number): void;
}

/** A row for each of the options that a game declares. */
export function OptionRows({ mode, wholeGame, options, only = () => true, onChange }: OptionRowsProps): JSX.Element {
  const words = cardOf(mode).options?.() ?? {};
  const specs = Object.entries(gameOf(mode).options).filter(
    ([name, spec]) => (wholeGame || appliesTo(spec, mode)) && only(spec) && !words[name]?.isMoot,
  );
  return (
    <>
      {specs.map(([name, { values, initial }]) => {
        const { label = name, values: texts, knob = String } = words[name] ?? {};
        const value = options[name] ?? initial;
        const change = (next: string | number): void => onChange(name, next);
        return texts ? (
          <Choice
            key={name}
            label={label}
            value={value}
            options={values.map((one) => [one, texts[one] ?? `${one}`])}
            onChange={change}
          />
        ) : (
          <Slider
            key={name}
            label={label}
            value={Number(value)}
            text={knob(Number(value))}
            min={Number(values[0])}
            max={Number(values.at(-1))}
            step={1}
            onChange={change}
          />
        );
      })}
    </>
  );
}
