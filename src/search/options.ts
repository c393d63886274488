// How a search's result is shown, as its request and its own terms say.
import { ORDERS, type Order } from './order.js';
import { PREFERENCES, type Preference } from './preferences.js';

const UNIQUE = ['cards', 'art', 'prints'] as const;
const DIRECTIONS = ['auto', 'asc', 'desc'] as const;

export const OPTION_KEYWORD = /^(?:unique|order|sort|dir|direction|include|prefer|display)$/;

/** As a request gives them: an unknown value is reported, not refused. */
export interface SearchOptions {
  readonly unique?: string;
  readonly order?: string;
  readonly direction?: string;
  readonly includeExtras?: boolean;
  readonly includeMultilingual?: boolean;
  readonly includeVariations?: boolean;
}

export class Display {
  unique: (typeof UNIQUE)[number] = 'cards';
  order: Order = 'name';
  direction: (typeof DIRECTIONS)[number] = 'auto';
  /** Which of a card's matching printings stands for it. */
  prefer: Preference | undefined;
  showsExtras: boolean;
  showsLanguages: boolean;
  showsVariations: boolean;

  constructor(options: SearchOptions) {
    this.showsExtras = options.includeExtras ?? false;
    this.showsLanguages = options.includeMultilingual ?? false;
    this.showsVariations = options.includeVariations ?? false;
  }

  /** False for a value that the option doesn't have. */
  set(name: string, value: string): boolean {
    const among = <T extends string>(values: readonly T[]): T | undefined => values.find((each) => each === value);
    if (name === 'unique') {
      this.unique = among(UNIQUE) ?? this.unique;
      return this.unique === value;
    }
    if (name.startsWith('dir')) {
      this.direction = among(DIRECTIONS) ?? this.direction;
      return this.direction === value;
    }
    if (name === 'prefer') {
      this.prefer = PREFERENCES.get(value) ?? this.prefer;
      return PREFERENCES.has(value);
    }
    // It lays out Scryfall's web page, and comes along in searches that are copied from there.
    if (name === 'display') return ['grid', 'checklist', 'full', 'text'].includes(value);
    if (name === 'include') {
      this.showsExtras ||= value === 'extras';
      return value === 'extras';
    }
    const order = value === 'mv' ? 'cmc' : among(ORDERS);
    this.order = order ?? this.order;
    return order !== undefined;
  }
}
