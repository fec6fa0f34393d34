import type { JSX } from 'preact';
import { prefer } from '../connection/link.ts';
import { preferences } from '../connection/store.ts';
import { words } from '../theme/words.ts';
import { Slider } from '../ui/controls.tsx';

const say = words(
  { musicVolume: 'Music', effectsVolume: 'Sounds' },
  { musicVolume: 'Musik', effectsVolume: 'Geräusche' },
);

export function Volume({ name }: { name: 'musicVolume' | 'effectsVolume' }): JSX.Element {
  const value = preferences.value[name];
  return (
    <Slider
      label={say()[name]}
      value={value}
      text={`${Math.round(value * 10)}`}
      min={0}
      max={1}
      step={0.1}
      onChange={(next) => prefer({ [name]: next })}
    />
  );
}
