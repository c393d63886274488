/** A symbol in braces, such as {T} or {W/U}. It is global, so don't call its `test` or `exec`, which keep a position. */
export const SYMBOL = /\{[^{}\s]{1,12}\}/g;

/** In order, with their braces. */
export const symbolsOf = (text: string): string[] => text.match(SYMBOL) ?? [];
