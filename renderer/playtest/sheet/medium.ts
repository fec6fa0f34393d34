import type { ComponentChildren, JSX } from 'preact';
import type { Answer } from '../../../shared/playtest/group.ts';
import type { Reply } from '../../../shared/playtest/replies.ts';
import type { SheetWords } from './text.ts';

export interface ReadingProps {
  text: string;
  say: SheetWords;
  /** The button that leads on. A reader who turns pages gets it only on the last. */
  onward: JSX.Element;
  /** Other buttons, which are always there. */
  children?: ComponentChildren;
}

export interface TypingProps {
  text: string;
  say: SheetWords;
  onEdit(edit: (text: string) => string): void;
  /** The buttons to the left and to the right of the keyboard's lowest row. */
  before: ComponentChildren;
  after: ComponentChildren;
}

/** What differs between a table's edge and a phone: how a long text is read, and how one is typed. */
export interface Medium {
  Reading(props: ReadingProps): JSX.Element;
  Typing(props: TypingProps): JSX.Element;
}

/** Replies to the sheet that is shown. */
export type Act = (act: Reply['act'], value?: Answer['value']) => void;
