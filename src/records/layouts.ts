// Scryfall's files hold more than cards. This is the one list of what else there is.

/** `front_card` is the theme card on top of a Jumpstart pack. */
const EXTRA_LAYOUTS: ReadonlySet<string> = new Set([
  'token',
  'double_faced_token',
  'emblem',
  'art_series',
  'front_card',
]);

/** The extras, and the oversized cards of casual variants. */
export const HIDDEN_LAYOUTS: ReadonlySet<string> = new Set([...EXTRA_LAYOUTS, 'planar', 'scheme', 'vanguard']);

/** No playable card, though it often has the name of one. */
export const isExtraLayout = (layout: string): boolean => EXTRA_LAYOUTS.has(layout);

/** Left out of a search that doesn't ask for it. */
export const isHiddenLayout = (layout: string): boolean => HIDDEN_LAYOUTS.has(layout);
