// Random values that a zod schema mostly accepts, with many at the ends of their ranges.
import fc from 'fast-check';
import * as z from 'zod';

const MAX_ITEMS = 8;

function fromJsonSchema(schema): fc.Arbitrary<unknown> {
  const { type, minimum: min = -1e9, maximum: max = 1e9, minItems = 0, maxItems = Infinity } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map(fromJsonSchema));
  if ('const' in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(fromJsonSchema));
  if (type === 'array')
    return fc.array(fromJsonSchema(schema.items), {
      minLength: minItems,
      maxLength: Math.min(maxItems, minItems + MAX_ITEMS),
    });
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => [name, fromJsonSchema(field)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [], noNullPrototype: true });
  }
  if (type === 'number' || type === 'integer') {
    // Most of a wide range lies off every board, so half of the numbers are small.
    const [low, high] = [Math.max(min, -100), Math.min(max, 1000)];
    const anywhere = fc.double({ min, max, noNaN: true });
    const near = fc.integer({ min: 0, max: 1000 }).map((step) => low + ((high - low) * step) / 1000);
    const number = fc.oneof(anywhere, near, near, fc.constantFrom(min, max, Math.max(min, 0)));
    return type === 'integer' ? number.map(Math.round) : number;
  }
  return { boolean: fc.boolean(), string: fc.string(), null: fc.constant(null) }[type] ?? fc.jsonValue({ maxDepth: 3 });
}

export const arbitraryOf = (schema: z.ZodType) =>
  fromJsonSchema(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
