import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_GROUPS } from '../../shared/playtest/limits.ts';
import type { ProtocolListing, ProtocolSummary } from '../../shared/playtest/messages.ts';
import { orderFor } from '../../shared/playtest/order.ts';
import { type Language, textIn } from '../../shared/playtest/protocol.ts';
import type { MaintenanceMessage } from '../../shared/protocol/maintenance.ts';
import { onMessage, tellHost } from '../connection/link.ts';
import { preferences } from '../connection/store.ts';
import { playerName } from '../game-kit/players.ts';
import { CodePad } from '../menus/CodePad.tsx';
import { classes } from '../ui/classes.ts';
import { Button, Choice } from '../ui/controls.tsx';
import { FitText } from '../ui/FitText.tsx';
import { usePages } from '../ui/Pager.tsx';
import panels from '../ui/panel.module.css';
import { access } from './access.ts';
import css from './group.module.css';
import { sayOfGroups as say } from './group-text.ts';
import { ChoosePin } from './PinPad.tsx';

const PROTOCOLS_PER_PAGE = 4;

const listProtocols = (): void => tellHost({ type: 'list-protocols' });

const titleOf = (listing: ProtocolListing): string =>
  'title' in listing ? textIn(listing.title, preferences.value.language) : listing.name;

/** The lowest number that no group has played under, so the orders stay balanced when a visit falls through. */
function nextGroupOf({ usedGroups }: ProtocolSummary): number {
  let group = 1;
  while (group < MAX_GROUPS && usedGroups.includes(group)) group++;
  return group;
}

/** What keeps the visit from starting, and what may be a slip though it is allowed. */
function remarksOn(protocol: ProtocolSummary, group: number, codes: number[]): { obstacle?: string; doubts: string[] } {
  const doubts = [
    ...(protocol.usedGroups.includes(group) ? [say().usedGroup(group)] : []),
    ...codes.filter((code) => protocol.usedCodes.includes(code)).map(say().usedCode),
  ];
  if (protocol.lack) return { obstacle: say().lacks[protocol.lack], doubts: [] };
  return { obstacle: new Set(codes).size < codes.length ? say().sameCodes : undefined, doubts };
}

function GroupNumber({
  group,
  order,
  onChange,
}: {
  group: number;
  order: string[];
  onChange(group: number): void;
}): JSX.Element {
  return (
    <div class={css.setting}>
      <span>{say().group}</span>
      <div class={css.number}>
        <Button icon="back" label={say().lower} disabled={group === 1} onPress={() => onChange(group - 1)} />
        <output>{group}</output>
        <Button icon="next" label={say().higher} disabled={group === MAX_GROUPS} onPress={() => onChange(group + 1)} />
        <FitText>{order.join(' → ')}</FitText>
      </div>
    </div>
  );
}

interface EnrolmentProps {
  protocols: NonNullable<MaintenanceMessage['protocols']>;
  onBack(): void;
}

function Enrolment({ protocols: { listed }, onBack }: EnrolmentProps): JSX.Element {
  const [onPage, pager] = usePages(listed, PROTOCOLS_PER_PAGE);
  const [name, setName] = useState(listed[0]?.name);
  const [chosenGroup, setGroup] = useState<number>();
  const [language, setLanguage] = useState<Language>(preferences.value.language);
  const [codeBySeat, setCodes] = useState<Record<number, number | undefined>>({});
  const [typingFor, setTypingFor] = useState<number>();
  const listing = listed.find((one) => one.name === name);
  const protocol = listing && 'seats' in listing ? listing : undefined;
  const seats = protocol?.seats ?? [];
  const group = chosenGroup ?? (protocol ? nextGroupOf(protocol) : 1);
  const codes = seats.flatMap((seat) => codeBySeat[seat] ?? []);
  const { obstacle, doubts = [] } = protocol
    ? remarksOn(protocol, group, codes)
    : { obstacle: listing && 'problem' in listing && listing.problem };
  const complaint = obstacle || access.value.failure;

  /** One code leads to the next that is missing. */
  function takeCode(seat: number, code?: number): void {
    setCodes({ ...codeBySeat, [seat]: code });
    setTypingFor(seats.find((next) => code !== undefined && next > seat && codeBySeat[next] === undefined));
  }

  function choose(chosen: string): void {
    setName(chosen);
    setGroup(undefined);
  }

  if (typingFor !== undefined)
    return (
      <CodePad
        key={typingFor}
        seat={typingFor}
        code={codeBySeat[typingFor]}
        onDone={(code) => takeCode(typingFor, code)}
      />
    );
  return (
    <section class={classes(panels.panel, css.setup)}>
      <h2>{say().newVisit}</h2>
      <div class={css.protocols}>
        {onPage.map((one) => (
          <Button key={one.name} selected={one.name === name} onPress={() => choose(one.name)}>
            <FitText>{titleOf(one)}</FitText>
          </Button>
        ))}
      </div>
      {pager}
      {protocol && (
        <>
          <GroupNumber group={group} order={orderFor(protocol.orders, group)} onChange={setGroup} />
          <Choice<Language>
            label={say().language}
            value={language}
            options={[
              ['en', 'English'],
              ['de', 'Deutsch'],
            ]}
            onChange={setLanguage}
          />
          <div class={css.setting}>
            <span>{say().codes}</span>
            <div class={css.codes}>
              {seats.map((seat) => (
                <Button
                  key={seat}
                  look={codeBySeat[seat] === undefined ? 'gold' : undefined}
                  onPress={() => setTypingFor(seat)}
                >
                  {playerName(seat)}: {codeBySeat[seat] ?? '?'}
                </Button>
              ))}
            </div>
          </div>
        </>
      )}
      <p class={classes(css.remark, complaint ? panels.failure : doubts.length > 0 && css.doubt)}>
        {complaint || doubts.join(' ') || say().howTo(Math.ceil((protocol?.playS ?? 0) / 60))}
      </p>
      <div class={panels.row}>
        <Button icon="back" escape onPress={onBack}>
          {say().back}
        </Button>
        <Button
          look="primary"
          icon="play"
          disabled={!protocol || !!obstacle || codes.length < seats.length}
          onPress={() => tellHost({ type: 'start-group', protocolName: name ?? '', group, language, codes })}
        >
          {say().start}
        </Button>
      </div>
    </section>
  );
}

/** Where the experimenter chooses the protocol and enters the codes. A table that has no PIN yet gets one first. */
export function GroupSetup({ onBack }: { onBack(): void }): JSX.Element {
  const [protocols, setProtocols] = useState<MaintenanceMessage['protocols']>();
  const [hasAskedForPin, setAskedForPin] = useState(false);
  useLayoutEffect(() => {
    listProtocols();
    return onMessage(
      (message) => message.type === 'maintenance' && message.protocols && setProtocols(message.protocols),
    );
  }, []);

  function afterPin(): void {
    setAskedForPin(true);
    setProtocols(undefined);
    listProtocols();
  }

  if (protocols?.hasPin) return <Enrolment protocols={protocols} onBack={onBack} />;
  if (protocols && !hasAskedForPin) return <ChoosePin why={say().whyPin} onDone={afterPin} />;
  return (
    <section class={panels.panel}>
      <p class={panels.pitch}>{protocols ? say().whyPin : (access.value.failure ?? say().reading)}</p>
      <Button icon="back" escape onPress={onBack}>
        {say().back}
      </Button>
    </section>
  );
}
