import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { GuestView } from '../../shared/protocol/guest.ts';
import { playerName } from '../game-kit/players.ts';
import { cardOf, seatLook } from '../games/list.ts';
import { seatColour } from '../theme/palette.ts';
import { Button } from '../ui/controls.tsx';
import { Bar } from './Bar.tsx';
import { Game } from './Game.tsx';
import { isHeadset } from './headset.ts';
import { Joining } from './Joining.tsx';
import { Menu } from './Menu.tsx';
import { Panel } from './Panel.tsx';
import css from './page.module.css';
import { SecureStep } from './SecureStep.tsx';
import { Study } from './Study.tsx';
import { explaining } from './secure.ts';
import { shown, welcome } from './store.ts';
import { say } from './text.ts';
import { Waiting } from './Waiting.tsx';

function Seated({ seat, view }: { seat: number; view: GuestView }): JSX.Element {
  const game = view.game?.isSeated ? view.game : null;
  const mode = game?.state.setup.mode;
  const look = mode ? seatLook(mode, seat) : { name: playerName(seat), colour: seatColour(seat) };
  return (
    <div class={css.seated} style={{ '--accent': look.colour }} data-seat={seat}>
      <Bar seat={seat} name={look.name} mode={mode} />
      <div class={css.body}>
        {game && mode ? (
          <Game key={`${cardOf(mode).id} ${isHeadset.value}`} seat={seat} game={game} mayLead={view.mayLead} />
        ) : (
          <Waiting seat={seat} view={view} />
        )}
        {view.form !== null && <Study form={view.form} />}
      </div>
      <Menu view={view} />
      {explaining.value && <SecureStep feature={explaining.value} />}
    </div>
  );
}

export function App(): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const [seat, view] = [welcome.value?.seat, shown.value];
  return (
    <main class={css.page}>
      {error ? (
        <Panel name="broken">
          <h2>{say().broken}</h2>
          <p>{say().checkWifi}</p>
          <Button look="primary" icon="again" onPress={() => location.reload()}>
            {say().tryAgain}
          </Button>
        </Panel>
      ) : seat !== undefined && view ? (
        <Seated seat={seat} view={view} />
      ) : (
        <Joining />
      )}
    </main>
  );
}
