import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Answer } from '../../../shared/playtest/group.ts';
import { MAX_ANSWER_LENGTH } from '../../../shared/playtest/limits.ts';
import type { Asked, Sheet } from '../../../shared/playtest/sheet.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls.tsx';
import type { Act, Medium } from './medium.ts';
import css from './sheet.module.css';
import type { SheetWords } from './text.ts';

/** What has been filled in goes to the host once it has rested this long, so typing sends few messages. */
const FILL_AFTER_MS = 250;
/** A question of more characters than this gets smaller type. */
const LONG_QUESTION = 85;

type Value = Answer['value'];

interface PickProps<Type> {
  question: Extract<Asked, { type: Type }>;
  value: Value;
  onPick(value: Value): void;
}

function Scale({ question: { min, max, low, high }, value, onPick }: PickProps<'scale'>): JSX.Element {
  const points = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return (
    <div class={css.scale}>
      <div class={css.points}>
        {points.map((point) => (
          <Button key={point} selected={point === value} onPress={() => onPick(point)}>
            {point}
          </Button>
        ))}
      </div>
      <p>
        <b>{min}</b> {low}
      </p>
      <p>
        {high} <b>{max}</b>
      </p>
    </div>
  );
}

function Choices({ question: { choices }, value, onPick }: PickProps<'choice'>): JSX.Element {
  return (
    <div class={css.choices} style={{ '--columns': Math.ceil(choices.length / 3) }}>
      {choices.map(({ id, text }) => (
        <Button key={id} selected={id === value} onPress={() => onPick(id)}>
          {text}
        </Button>
      ))}
    </div>
  );
}

interface QuestionFormProps {
  sheet: Extract<Sheet, { kind: 'question' }>;
  say: SheetWords;
  medium: Medium;
  act: Act;
  children?: ComponentChildren;
}

/** Next stays disabled until something is filled in, so a double tap on it never passes a question over. */
export function QuestionForm({ sheet, say, medium: { Typing }, act, children }: QuestionFormProps): JSX.Element {
  const { question, number } = sheet;
  // Until this participant changes it here, the value is the host's, which may come from their other screen.
  const [edited, setEdited] = useState<Value>();
  const value = edited ?? sheet.value;
  useEffect(() => {
    if (edited === undefined) return;
    const timer = setTimeout(act, FILL_AFTER_MS, 'fill', edited);
    return () => clearTimeout(timer);
  }, [edited]);

  function editText(edit: (text: string) => string): void {
    setEdited((old) => {
      const text = `${old ?? sheet.value ?? ''}`;
      const next = edit(text);
      return next.length > MAX_ANSWER_LENGTH ? text : next;
    });
  }

  function goBack(): void {
    if (edited !== undefined) act('fill', edited);
    act('back');
  }

  const isEmpty = `${value ?? ''}`.trim() === '';
  const back = <Button icon="back" label={say.back} disabled={number === 1} onPress={goBack} />;
  const onward = (
    <>
      {/* Beside the keyboard, a slip of the finger must not throw away what has been typed. */}
      <Button class={css.aside} disabled={question.type === 'text' && !isEmpty} onPress={() => act('next', null)}>
        {say.pass}
      </Button>
      <Button look="primary" disabled={isEmpty} onPress={() => act('next', value)}>
        {say.next}
      </Button>
    </>
  );
  return (
    <>
      <h2 class={classes((question.text.length > LONG_QUESTION || question.type === 'text') && css.long)}>
        {question.text}
      </h2>
      {question.type === 'text' ? (
        <Typing text={`${value ?? ''}`} say={say} onEdit={editText} before={back} after={onward} />
      ) : (
        <>
          {question.type === 'scale' ? (
            <Scale question={question} value={value} onPick={setEdited} />
          ) : (
            <Choices question={question} value={value} onPick={setEdited} />
          )}
          <footer>
            {back}
            {children}
            {onward}
          </footer>
        </>
      )}
    </>
  );
}
