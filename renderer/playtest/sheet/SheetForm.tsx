import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reply } from '../../../shared/playtest/replies.ts';
import type { Sheet } from '../../../shared/playtest/sheet.ts';
import type { IconName } from '../../theme/icons.ts';
import { Button, Icon } from '../../ui/controls.tsx';
import type { Act, Medium } from './medium.ts';
import { QuestionForm } from './QuestionForm.tsx';
import css from './sheet.module.css';
import { durationIn, SHEET_WORDS, type SheetWords } from './text.ts';

export function Message({ icon, children }: { icon: IconName; children: ComponentChildren }): JSX.Element {
  return (
    <div class={css.message}>
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}

interface BodyProps {
  sheet: Sheet;
  say: SheetWords;
  medium: Medium;
  act: Act;
  children?: ComponentChildren;
}

/** Declining is as easy to find as agreeing. It asks once more, as it stops the whole group. */
function Consent({
  text,
  say,
  medium: { Reading },
  act,
  children,
}: Omit<BodyProps, 'sheet'> & { text: string }): JSX.Element {
  const [isDeclining, setDeclining] = useState(false);
  if (isDeclining)
    return (
      <>
        <Message icon="cross">{say.sure}</Message>
        <footer>
          <Button icon="back" onPress={() => setDeclining(false)}>
            {say.back}
          </Button>
          <Button class={css.aside} look="danger" onPress={() => act('decline')}>
            {say.confirm}
          </Button>
        </footer>
      </>
    );
  const agree = (
    <Button key="agree" look="primary" onPress={() => act('agree')}>
      {say.agree}
    </Button>
  );
  return (
    <Reading text={text} say={say} onward={agree}>
      <Button onPress={() => setDeclining(true)}>{say.decline}</Button>
      {children}
    </Reading>
  );
}

function Body({ sheet, ...props }: BodyProps): JSX.Element {
  const { say, medium, act, children } = props;
  switch (sheet.kind) {
    case 'consent':
      return <Consent text={sheet.text} {...props} />;
    case 'briefing': {
      const text = `${sheet.text}\n${say.lasts(durationIn(sheet.language, sheet.durationS))}`;
      const ready = (
        <Button key="ready" look="primary" onPress={() => act('ready')}>
          {say.ready}
        </Button>
      );
      return (
        <medium.Reading text={text} say={say} onward={ready}>
          {children}
        </medium.Reading>
      );
    }
    case 'question':
      return <QuestionForm sheet={sheet} {...props} />;
    case 'waiting':
      return (
        <>
          <Message icon="check">{say.waiting}</Message>
          <footer>{sheet.canGoBack && <Button icon="back" label={say.back} onPress={() => act('back')} />}</footer>
        </>
      );
    case 'vacant':
      return <Message icon="person">{`${say.vacant}\n${say.call}`}</Message>;
    case 'playing':
      return <Message icon="eye">{say.playing}</Message>;
    case 'paused':
      return <Message icon="pause">{say.paused}</Message>;
    case 'thanks':
      return <Message icon="heart">{say.thanks}</Message>;
  }
}

function titleOf(sheet: Sheet, say: SheetWords): string {
  if (sheet.kind === 'briefing') return say.round(sheet.block, sheet.blocks);
  if (sheet.kind === 'question') return say.question(sheet.number, sheet.count);
  return sheet.kind === 'consent' ? say.consent : '';
}

interface SheetFormProps {
  sheet: Sheet;
  /** Says whose sheet it is. */
  owner?: string;
  medium: Medium;
  onReply(reply: Reply): void;
  /** More buttons for the footer, where it has room. */
  children?: ComponentChildren;
}

/** The contents of one participant's sheet. They go into an element with the class `sheet`. */
export function SheetForm({ sheet, owner, medium, onReply, children }: SheetFormProps): JSX.Element {
  const say = SHEET_WORDS[sheet.language];
  const act: Act = (name, value) => onReply({ key: sheet.key, act: name, value });
  return (
    <>
      <header>
        <b>{titleOf(sheet, say)}</b>
        <span>{owner}</span>
      </header>
      <Body key={sheet.key} sheet={sheet} say={say} medium={medium} act={act}>
        {children}
      </Body>
    </>
  );
}
