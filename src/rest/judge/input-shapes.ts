// Describes the judge's input for the OpenAPI document. The rules module declares it, and does the checking.
import { z } from 'zod';
import { ACTIONS, INPUT } from '../../rules/action.js';
import type { Field, Fields, Shape } from '../../rules/field.js';
import { COUNTER, TABLE } from '../../rules/table.js';

const DESCRIPTIONS = new Map(
  Object.entries({
    players: 'In turn order. Without it: A and B.',
    mana: 'The pool, such as {R}{R}{C}. Without it, mana costs are taken as paid.',
    card: "A card's id, or its whole name in any language. Without it: an unknown card.",
    zone: 'Without it: BATTLEFIELD.',
    keep: 'Which permanent stays if the legend rule applies: the first listed of each name.',
    viewer: 'Show only what this player may know.',
    locale: 'Without it: `lang`, else Accept-Language, else English.',
  }),
);

function valueShape(field: Field): z.ZodType {
  switch (field.kind) {
    case 'flag':
      return z.boolean();
    case 'whole':
      return field.least === undefined ? z.int() : z.int().min(field.least);
    case 'oneOf':
      return z.enum(field.choices);
    case 'record':
      return recordShape(field.fields);
    case 'list': {
      let items = z.array(valueShape(field.of));
      if (field.least) items = items.min(field.least);
      if (field.most) items = items.max(field.most);
      return items.readonly();
    }
    default:
      return z.string();
  }
}

/** `named` are the shapes that have a name of their own in the document. */
function recordShape<F extends Fields>(
  fields: F,
  named: Record<string, z.ZodType> = {},
): z.ZodType<Shape<F>, Shape<F>> {
  const shapes = Object.entries(fields).map(([name, field]) => {
    const value = named[name] ?? valueShape(field);
    const shape = field.required ? value : value.nullish();
    const description = DESCRIPTIONS.get(name);
    return [name, description ? shape.describe(description) : shape];
  });
  return z.strictObject(Object.fromEntries(shapes)) as z.ZodType as z.ZodType<Shape<F>, Shape<F>>;
}

export const counterShape = recordShape(COUNTER);

export const tableShape = recordShape(TABLE).meta({ id: 'Table' });

const actionShape = z
  .strictObject(Object.fromEntries(Object.entries(ACTIONS).map(([kind, fields]) => [kind, recordShape(fields)])))
  .partial()
  .meta({ id: 'Action', description: 'Exactly one field.' });

export const resolveActionShape = recordShape(INPUT, { table: tableShape, action: actionShape });
