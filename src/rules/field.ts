// The words in which table.ts and action.ts declare the judge's input. Its types and its OpenAPI shapes follow from them.

export type Optional<T> = T | null | undefined;

export type Fields = Readonly<Record<string, Field>>;

/** `id` is any id. `object` and `player` are the id of one on the table, and `target` of either. */
type Kind =
  | { readonly kind: 'text' | 'flag' | 'id' | 'object' | 'player' | 'target' }
  | { readonly kind: 'whole'; readonly least?: number }
  | { readonly kind: 'oneOf'; readonly choices: readonly string[] }
  | ({ readonly kind: 'list'; readonly of: Field } & ListLimits)
  | { readonly kind: 'record'; readonly fields: Fields };

interface ListLimits {
  readonly least?: number;
  /** Without it: `LIMITS.ids`. */
  readonly most?: number;
  readonly distinct?: true;
}

/** `value` is never set: it carries the type. */
export type Field<Value = unknown> = Kind & { readonly required?: true; readonly value?: Value };

type ValueOf<F extends Field> = Exclude<F['value'], undefined>;
type Flat<T> = { [Name in keyof T]: T[Name] };

/** The type of an object with these fields. `null` is accepted wherever a field may be left out. */
export type Shape<F extends Fields> = Flat<
  { -readonly [Name in keyof F as F[Name] extends { required: true } ? Name : never]: ValueOf<F[Name]> } & {
    -readonly [Name in keyof F as F[Name] extends { required: true } ? never : Name]?: Optional<ValueOf<F[Name]>>;
  }
>;

export const text: Field<string> = { kind: 'text' };
export const flag: Field<boolean> = { kind: 'flag' };
export const id: Field<string> = { kind: 'id' };
export const objectId: Field<string> = { kind: 'object' };
export const playerId: Field<string> = { kind: 'player' };
export const targetId: Field<string> = { kind: 'target' };
export const whole: Field<number> = { kind: 'whole' };
export const amount: Field<number> = { kind: 'whole', least: 0 };

export const oneOf = <Choice extends string>(choices: readonly Choice[]): Field<Choice> => ({ kind: 'oneOf', choices });

export const list = <Item>(of: Field<Item>, limits?: ListLimits): Field<readonly Item[]> => ({
  kind: 'list',
  of,
  ...limits,
});

export const record = <F extends Fields>(fields: F): Field<Shape<F>> => ({ kind: 'record', fields });

export const required = <Value>(field: Field<Value>): Field<Value> & { required: true } => ({
  ...field,
  required: true,
});
