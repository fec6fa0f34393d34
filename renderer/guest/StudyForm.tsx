import type { JSX } from 'preact';
import { MAX_ANSWER_LENGTH } from '../../shared/playtest/limits.ts';
import type { Reply } from '../../shared/playtest/replies.ts';
import type { Sheet } from '../../shared/playtest/sheet.ts';
import type { ReadingProps, TypingProps } from '../playtest/sheet/medium.ts';
import { SheetForm } from '../playtest/sheet/SheetForm.tsx';
import css from '../playtest/sheet/sheet.module.css';
import { classes } from '../ui/classes.ts';

const Reading = ({ text, onward, children }: ReadingProps): JSX.Element => (
  <>
    {text.split('\n').map((paragraph, index) => paragraph && <p key={index}>{paragraph}</p>)}
    <footer>
      {children}
      {onward}
    </footer>
  </>
);

const Typing = ({ text, say, onEdit, before, after }: TypingProps): JSX.Element => (
  <>
    <textarea
      value={text}
      maxLength={MAX_ANSWER_LENGTH}
      placeholder={say.typeHere}
      aria-label={say.typeHere}
      onInput={({ currentTarget: { value } }) => onEdit(() => value)}
    />
    <footer>
      {before}
      {after}
    </footer>
  </>
);

/** A participant's sheet on their own phone. */
export function StudyForm({ form, answer }: { form: unknown; answer(reply: Reply): void }): JSX.Element {
  const sheet = form as Sheet;
  return (
    <section key={sheet.key} class={classes(css.sheet, css.phone)} lang={sheet.language}>
      <SheetForm sheet={sheet} medium={{ Reading, Typing }} onReply={answer} />
    </section>
  );
}
