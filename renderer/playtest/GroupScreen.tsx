// What the table shows while a study's group has it: the participants' sheets, or a few things over their game.
import type { JSX } from 'preact';
import type { Snapshot } from '../../shared/match/messages.ts';
import type { GroupView } from '../../shared/playtest/messages.ts';
import { tableAngle } from '../../shared/table.ts';
import { host, shown } from '../connection/store.ts';
import { resumeGame } from '../flow/flow.ts';
import { playerName } from '../game-kit/players.ts';
import { pausePlaceOf } from '../game-kit/screen.ts';
import { screenOf, seatLook } from '../games/list.ts';
import { buttonSpot } from '../menus/PauseButton.tsx';
import { isUpright } from '../stage/facing.ts';
import { words } from '../theme/words.ts';
import { BothSides } from '../ui/BothSides.tsx';
import { Button } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import { clockText } from './clock.ts';
import { EdgeSheet } from './EdgeSheet.tsx';
import { layOutSheets } from './layout.ts';
import css from './playtest.module.css';
import { StaffButton } from './StaffButton.tsx';

const say = words(
  { waits: 'The game is waiting for you.', goOn: 'Go on', again: 'A new game starts in a moment.' },
  { waits: 'Das Spiel wartet auf euch.', goOn: 'Weiter', again: 'Gleich beginnt ein neues Spiel.' },
);

const uprightAngle = (): number => (isUpright.value ? 0 : tableAngle(host().table));

function Sheets({ group: { id, mode, participants } }: { group: GroupView }): JSX.Element {
  const edges = participants.map(({ edge }) => edge);
  const { zoom, sheets, staffButton } = layOutSheets(host().table, edges, isUpright.value);
  return (
    <div class={css.ground}>
      {participants.map(({ sheet, ...participant }, index) => {
        const [pose, { seat }] = [sheets[index], participant];
        return (
          pose &&
          sheet && (
            <Placed key={`${id} ${seat}`} {...pose} zoom={zoom} accent={seatLook(mode, seat).colour}>
              <EdgeSheet participant={{ ...participant, sheet }} name={playerName(seat)} />
            </Placed>
          )
        );
      })}
      {staffButton && (
        <Placed at={staffButton} angle={uprightAngle()} zoom={zoom}>
          <StaffButton at={staffButton} />
        </Placed>
      )}
    </div>
  );
}

const Waiting = (): JSX.Element => (
  <div class={css.banner} role="alertdialog" aria-label={say().waits}>
    {say().waits}
    <Button look="primary" icon="play" first onPress={resumeGame}>
      {say().goOn}
    </Button>
  </div>
);

const Restarting = (): JSX.Element => <div class={css.banner}>{say().again}</div>;

function Banner({ snapshot: { paused, state } }: { snapshot: Snapshot }): JSX.Element | null {
  return state.outcome || paused ? <BothSides fromMiddle={86} Content={state.outcome ? Restarting : Waiting} /> : null;
}

export function GroupScreen({ group }: { group: GroupView }): JSX.Element | null {
  const { kind, isPaused, playedMs } = group.step;
  // Asking for the game's screen loads it while the participants read, so that none of their time goes on that.
  const screen = screenOf(group.mode);
  if (isPaused || (kind !== 'lesson' && kind !== 'play')) return <Sheets group={group} />;
  const snapshot = shown.value;
  if (!screen || snapshot?.state.setup.mode !== group.mode) return null;
  const spot = buttonSpot(pausePlaceOf(screen, snapshot.state), screen.pauseMm?.(snapshot.state));
  return (
    <>
      <Banner snapshot={snapshot} />
      <Placed {...spot} angle={uprightAngle()}>
        <StaffButton at={spot.at} caption={kind === 'play' ? clockText(group.durationMs - playedMs) : undefined} />
      </Placed>
    </>
  );
}
