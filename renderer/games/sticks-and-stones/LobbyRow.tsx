import type { JSX } from 'preact';
import type { Drawing } from '../../../shared/game-kit/index.ts';
import { MAX_PHOTOGRAPHED, type SetupData } from '../../../shared/games/sticks-and-stones/declarations.ts';
import { LANDSCAPES, type LandscapeName } from '../../../shared/games/sticks-and-stones/landscapes.ts';
import { DrawingPicker, type LobbyRowProps, words } from '../../game-kit/index.ts';

const names = words<Record<LandscapeName, string>>(
  { hills: 'Hills', islands: 'Islands', castle: 'Castle', valley: 'Valley', blank: 'Draw it' },
  { hills: 'Hügel', islands: 'Inseln', castle: 'Burg', valley: 'Tal', blank: 'Zeichnen' },
);

/** Chooses the landscape that the game begins with, and keeps the visitors' photographs for their visit. */
export function LobbyRow({
  setupData,
  visitData = [],
  onSetupData,
  onVisitData,
}: LobbyRowProps<SetupData, Drawing[]>): JSX.Element {
  return (
    <DrawingPicker
      ready={Object.entries(LANDSCAPES).map(([id, outlines]) => ({ name: names()[id as LandscapeName], outlines }))}
      photographed={visitData}
      drawing={setupData && 'land' in setupData ? setupData.land : setupData}
      onChoose={onSetupData}
      onPhotograph={(drawing) => onVisitData([drawing, ...visitData].slice(0, MAX_PHOTOGRAPHED))}
    />
  );
}
