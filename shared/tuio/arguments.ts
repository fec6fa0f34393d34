// Reads a message's arguments by their index, and says which one is wrong.
import { FlawError } from './flaws.ts';
import type { Message } from './frame.ts';

/** Counts the arguments before a message's values: TUIO 1 has a command such as "set" there, and TUIO 2 has none. */
const commandsIn = ({ address }: Message): number => (address.startsWith('/tuio/') ? 1 : 0);

const nameOf = (message: Message): string => [message.address, ...message.args.slice(0, commandsIn(message))].join(' ');

const wrongValue = (kind: 'not-a-number' | 'not-whole', message: Message, index: number): FlawError =>
  new FlawError({ kind, message: nameOf(message), position: index + 1 - commandsIn(message) });

function checkLength(message: Message, length: number): void {
  if (message.args.length >= length) return;
  const [count, needed] = [message.args.length - commandsIn(message), length - commandsIn(message)];
  throw new FlawError({ kind: 'few-values', message: nameOf(message), count, needed });
}

export function integer(message: Message, index: number): number {
  const value = message.args[index];
  if (Number.isInteger(value)) return value as number;
  checkLength(message, index + 1);
  throw wrongValue('not-whole', message, index);
}

/** All of a message's values, as a list of ids. */
export function integers(message: Message): number[] {
  const first = commandsIn(message);
  return message.args.slice(first).map((_, index) => integer(message, first + index));
}

/** Checks that the values before the index `end` are numbers, and returns a function that reads one by its index. */
export function numbers(message: Message, end: number): (index: number) => number {
  const { args } = message;
  checkLength(message, end);
  for (let index = commandsIn(message); index < end; index++) {
    if (typeof args[index] !== 'number') throw wrongValue('not-a-number', message, index);
  }
  return (index) => args[index] as number;
}

/** Reads an angle or size, or 0 if it is not a finite number, so that it does not spoil a good position. */
export const finite = (value: unknown): number => (Number.isFinite(value) ? (value as number) : 0);
