import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ICON_BOX, iconPath } from '../../renderer/theme/icons.ts';
import { words } from '../../renderer/theme/words.ts';
import { tableOf } from '../../shared/tracking/profile.ts';
import { addToHeatMap, createHeatMap, type Heat, heatsOf } from '../solvers/heat.ts';
import { draft, goOn, note, now, useFrames } from './state.ts';
import { Card, Next } from './widgets.tsx';
import css from './wizard.module.css';

const say = words(
  {
    title: 'Slide a token all over',
    swept: 'swept',
    dark: 'Dark: aim a lamp here, or lower the threshold',
    hot: 'Hot: aim the lamp away, or raise the threshold',
  },
  {
    title: 'Schieb einen Stein überall hin',
    swept: 'erfasst',
    dark: 'Dunkel: Lampe hierher richten oder Schwelle senken',
    hot: 'Grell: Lampe wegdrehen oder Schwelle erhöhen',
  },
);

const SIGNS: Partial<Record<Heat, string>> = { good: iconPath('check'), dark: 'M5 12h14', hot: 'M12 6v12M6 12h12' };

export function Sweep(): JSX.Element {
  const table = tableOf(draft.value);
  const map = useRef(createHeatMap(table)).current;
  useFrames((frames) => {
    for (const frame of frames) addToHeatMap(map, frame, table);
  });
  const heats = heatsOf(map);
  const count = (heat: Heat): number => heats.filter((other) => other === heat).length;
  const [width, height] = map.cellMm;
  // The words keep out of the token's way.
  const isAbove = (now.value.frames.at(-1)?.tokens[0]?.at[1] ?? table.sizeMm[1]) < table.sizeMm[1] * 0.42;

  function finish(): void {
    if (count('unswept') < heats.length) note({ badCells: count('dark') + count('hot') });
    goOn();
  }

  return (
    <>
      <svg class={css.heat} viewBox={`0 0 ${table.sizeMm.join(' ')}`} aria-hidden="true">
        {map.cells.map(({ at }, index) => (
          <g key={index} class={css[heats[index] ?? 'unswept']} transform={`translate(${at.join(' ')})`}>
            <rect x={2 - width / 2} y={2 - height / 2} width={width - 4} height={height - 4} rx={8} />
            <path
              d={SIGNS[heats[index] ?? 'unswept']}
              transform={`scale(1.4) translate(${-ICON_BOX / 2} ${-ICON_BOX / 2})`}
            />
          </g>
        ))}
      </svg>
      <Card title={say().title} at={[0.5, isAbove ? 0.62 : 0.22]}>
        <p>
          {Math.round(100 - (100 * count('unswept')) / heats.length)}% {say().swept}
        </p>
        {count('dark') > 0 && <p class={css.dark}>− {say().dark}</p>}
        {count('hot') > 0 && <p class={css.hot}>+ {say().hot}</p>}
      </Card>
      <Next onNext={finish} />
    </>
  );
}
