const MOST_REMEMBERED = 1000;

/** For readers of text that a table may send: each text is read once, and the memory is bounded. */
export function remembering<Read>(read: (text: string) => Read): (text: string) => Read {
  const known = new Map<string, Read>();
  return (text) => {
    if (!known.has(text)) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(text, read(text));
    }
    return known.get(text) as Read;
  };
}
