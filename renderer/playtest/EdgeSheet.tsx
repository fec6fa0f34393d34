import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ParticipantView } from '../../shared/playtest/messages.ts';
import type { Sheet } from '../../shared/playtest/sheet.ts';
import { tellHost } from '../connection/link.ts';
import { guests } from '../connection/store.ts';
import { QrCode } from '../invitations/QrCode.tsx';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import { EdgeKeyboard } from './EdgeKeyboard.tsx';
import { SHEET_SIZE } from './layout.ts';
import { PagedText } from './PagedText.tsx';
import css from './playtest.module.css';
import { Message, SheetForm } from './sheet/SheetForm.tsx';
import sheets from './sheet/sheet.module.css';

const say = words(
  {
    code: 'Code',
    phone: 'Phone',
    scan: 'Scan this with your phone’s camera to read and answer there.',
    onPhone: 'Please go on on your phone.',
    here: 'Go on here',
  },
  {
    code: 'Code',
    phone: 'Handy',
    scan: 'Scann das mit der Kamera deines Handys, um dort zu lesen und zu antworten.',
    onPhone: 'Bitte mach auf deinem Handy weiter.',
    here: 'Hier weitermachen',
  },
);

const AT_THE_EDGE = { Reading: PagedText, Typing: EdgeKeyboard };
/** What is answered on a phone is not shown on the table, where the partner could read it. */
const PRIVATE: readonly Sheet['kind'][] = ['consent', 'question'];

interface EdgeSheetProps {
  participant: ParticipantView & { sheet: Sheet };
  name: string;
}

function Contents({ participant: { seat, code, sheet }, name }: EdgeSheetProps): JSX.Element {
  const invitation = guests.value.invitations.find((open) => open.seat === seat);
  const guest = guests.value.guests[seat];
  const [wish, setWish] = useState<'code' | 'table' | null>(null);
  useEffect(() => setWish(null), [guest?.isAway === false]);
  const owner = code === null ? name : `${name} · ${say().code} ${code}`;
  const showsCode = invitation && wish === 'code';
  if (showsCode || (guest && wish !== 'table' && PRIVATE.includes(sheet.kind)))
    return (
      <>
        <header>
          <b />
          <span>{owner}</span>
        </header>
        {showsCode ? (
          <div class={css.invitation}>
            <QrCode invitation={invitation} />
            {say().scan}
          </div>
        ) : (
          <Message icon="phone">{say().onPhone}</Message>
        )}
        <footer>
          <Button onPress={() => setWish('table')}>{say().here}</Button>
        </footer>
      </>
    );
  return (
    <SheetForm
      sheet={sheet}
      owner={owner}
      medium={AT_THE_EDGE}
      onReply={(reply) => tellHost({ type: 'reply', seat, reply })}
    >
      {(invitation || (guest && PRIVATE.includes(sheet.kind))) && (
        <Button icon="phone" onPress={() => setWish(invitation ? 'code' : null)}>
          {say().phone}
        </Button>
      )}
    </SheetForm>
  );
}

/** One participant's sheet on the table. */
export const EdgeSheet = (props: EdgeSheetProps): JSX.Element => (
  <section
    class={classes(sheets.sheet, css.edge)}
    style={{ width: `${SHEET_SIZE[0]}px`, height: `${SHEET_SIZE[1]}px` }}
    aria-label={props.name}
  >
    <Contents {...props} />
  </section>
);
