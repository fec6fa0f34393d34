import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ExperimentersAction } from '../../shared/playtest/group.ts';
import type { GroupView } from '../../shared/playtest/messages.ts';
import { tellHost } from '../connection/link.ts';
import { back } from '../flow/flow.ts';
import { playerName } from '../game-kit/players.ts';
import { CodePad } from '../menus/CodePad.tsx';
import { clockText } from '../playtest/clock.ts';
import type { IconName } from '../theme/icons.ts';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { access } from './access.ts';
import css from './group.module.css';
import { sayOfGroups as say } from './group-text.ts';

function standingOf({ step, order, durationMs }: GroupView): string {
  const { kind, block, attempt, playedMs } = step;
  if (block === null) return kind === 'questions' ? say().finalQuestions : say().steps[kind];
  const time = kind === 'play' ? ` ${clockText(playedMs)} / ${clockText(durationMs)}` : '';
  const again = attempt === 1 ? '' : `, ${say().attempt} ${attempt}`;
  return `${say().block(block, order.length)} (${order[block - 1]}${again}): ${say().steps[kind]}${time}`;
}

function Interventions({ group: { key, step, repeatable } }: { group: GroupView }): JSX.Element {
  const skips = say().skips[step.kind];
  const row = (action: ExperimentersAction, icon: IconName, [label, effect]: readonly string[]): JSX.Element => (
    <div class={css.action}>
      <ConfirmButton key={key} icon={icon} onConfirm={() => tellHost({ type: 'intervene', action, key })}>
        {label}
      </ConfirmButton>
      <p>{effect}</p>
    </div>
  );
  return (
    <>
      {repeatable !== null && row('repeat', 'again', say().repeat(repeatable))}
      {skips && row('skip', 'skip', skips)}
      {row('end', 'cross', say().end)}
    </>
  );
}

interface GroupPanelProps {
  group: GroupView;
  onNextGroup(): void;
  onMaintain(): void;
}

/** The experimenter's controls. They cover the table, so opening them pauses the visit. */
export function GroupPanel({ group, onNextGroup, onMaintain }: GroupPanelProps): JSX.Element {
  const { key, step, participants } = group;
  const [typingFor, setTypingFor] = useState<number>();
  useEffect(() => tellHost({ type: 'intervene', action: 'pause', key }), []);
  const isOver = step.kind === 'finished' || step.kind === 'ended';
  const vacant = participants.filter(({ code }) => code === null && step.kind === 'consent');

  function fillSeat(seat: number, code?: number): void {
    if (code !== undefined) tellHost({ type: 'fill-seat', seat, code });
    setTypingFor(undefined);
  }

  function resume(): void {
    tellHost({ type: 'intervene', action: 'resume', key });
    back();
  }

  if (typingFor !== undefined) return <CodePad seat={typingFor} onDone={(code) => fillSeat(typingFor, code)} />;
  return (
    <section class={classes(panels.panel, css.controls)}>
      <h2>{`${say().group} ${group.group}`}</h2>
      <p class={panels.pitch}>
        {group.protocolName} · {say().codes} {participants.map(({ code }) => code ?? '–').join(', ')}
        <br />
        <b>{standingOf(group)}</b>
      </p>
      {vacant.map(({ seat }) => (
        <div key={seat} class={css.action}>
          <Button look="gold" icon="person" onPress={() => setTypingFor(seat)}>
            {say().newCode}
          </Button>
          <p>{say().vacant(playerName(seat))}</p>
        </div>
      ))}
      {isOver ? <p class={panels.pitch}>{say().dataHint}</p> : <Interventions group={group} />}
      {access.value.failure && <p class={panels.failure}>{access.value.failure}</p>}
      <div class={classes(panels.row, panels.small)}>
        <Button icon="wrench" onPress={onMaintain}>
          {say().maintenance}
        </Button>
        {isOver ? (
          <Button icon="home" onPress={() => tellHost({ type: 'close-group' })}>
            {say().close}
          </Button>
        ) : (
          <Button icon="pause" escape onPress={back}>
            {say().stayPaused}
          </Button>
        )}
      </div>
      <Button look="primary" icon={isOver ? 'join' : 'play'} first onPress={isOver ? onNextGroup : resume}>
        {isOver ? say().nextGroup : say().resume}
      </Button>
    </section>
  );
}
