export type Share = <Value extends string | readonly string[] | null | undefined>(value: Value) => Value;

/** Returns a function that gives one copy of each distinct text or list of texts, however often it is passed. */
export function sharing(): Share {
  const texts = new Map<string, unknown>();
  const lists = new Map<string, unknown>();
  return (value) => {
    if (value == null) return value;
    const [known, key] = typeof value === 'string' ? [texts, value] : [lists, `${value.length} ${value.join('\0')}`];
    const first = known.get(key) as typeof value | undefined;
    if (first === undefined) known.set(key, value);
    return first ?? value;
  };
}
