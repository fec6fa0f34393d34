// Checks a protocol against the games as they are today.
import type * as z from 'zod';
import { appliesTo } from '../game-kit/entry.ts';
import { gameOf, hasTrait, MODES } from '../games/list.ts';
import { type Condition, type Protocol, protocolSchema } from './protocol.ts';

type Blame = (path: string[], message: string) => void;

const listed = (values: readonly (string | number)[]): string => values.join(', ');

/** Gives the options as the game spells them, so that 2010 and "2010" are the same. */
function checkOptions({ mode, options }: Condition, blame: Blame): Condition['options'] {
  const specs = new Map(Object.entries(gameOf(mode).options).filter(([, spec]) => appliesTo(spec, mode)));
  const spelt = Object.entries(options).map(([name, given]) => {
    const values = specs.get(name)?.values;
    const value = values?.find((known) => `${known}` === `${given}`);
    if (!values) blame(['options', name], `the options of ${mode} are: ${listed([...specs.keys()]) || 'none'}`);
    else if (value === undefined) blame(['options', name], `its values are: ${listed(values)}`);
    return [name, value ?? given];
  });
  return Object.fromEntries(spelt);
}

function checkCondition(condition: Condition, blame: Blame): Condition {
  const { mode, seats, lesson } = condition;
  const modes = MODES.filter((known) => !hasTrait(known, 'staff'));
  if (!modes.includes(mode)) {
    blame(['mode'], `the modes are: ${listed(modes)}`);
    return condition;
  }
  const [min = 1, max = min] = gameOf(mode).modes[mode] ?? [];
  if (seats.length < min || seats.length > max)
    blame(['seats'], `${mode} has ${min === max ? min : `${min} to ${max}`} ${max > 1 ? 'seats' : 'seat'}`);
  if (lesson && !hasTrait(mode, 'lesson')) blame(['lesson'], `${mode} has no lesson`);
  return { ...condition, options: checkOptions(condition, blame) };
}

/** A pair that always plays side by side stays there for the questions. */
function usualEdges({ conditions }: Protocol): Protocol['edges'] {
  const isSideBySide = ({ mode, seats, options }: Condition): boolean => {
    const spec = MODES.includes(mode) ? gameOf(mode).options.seating : undefined;
    const seating = spec && appliesTo(spec, mode) && (options.seating ?? spec.initial);
    return seating === 'side-by-side' && seats.every((who) => who === 'person');
  };
  return conditions.every(isSideBySide) ? conditions[0]?.seats.map(() => 'near') : undefined;
}

export const playableProtocolSchema: z.ZodType<Protocol> = protocolSchema.transform((protocol, context) => ({
  ...protocol,
  edges: protocol.edges ?? usualEdges(protocol),
  conditions: protocol.conditions.map((condition, index) =>
    checkCondition(condition, (path, message) =>
      context.addIssue({ code: 'custom', path: ['conditions', index, ...path], message }),
    ),
  ),
}));
