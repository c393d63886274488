import { UnmorphError } from '../errors.js';
import { append } from '../runtime/collections.js';
import { sharing } from '../runtime/sharing.js';
import { forEachInSlices } from '../runtime/slices.js';
import type { Queries } from '../store/queries.js';
import { readEdition, readEditionDates, readRulesTranslations } from '../store/rulebook.js';
import { Edition, type Rule, type RuleUnit } from './edition.js';
import { parseRuleNumber } from './numbers.js';

export const HOW_TO_GET_RULES =
  'The Comprehensive Rules are not loaded. Run `unmorph sync`, or download the text file from ' +
  'https://magic.wizards.com/en/rules and run `unmorph import` on it.';

interface Wording {
  readonly edition: string;
  readonly place: string;
  readonly text: string;
}

/** By locale, then the id of the English; the newest edition's first. */
type Wordings = ReadonlyMap<string, ReadonlyMap<string, readonly Wording[]>>;

/** Every edition of the Comprehensive Rules that was imported, with the translations that were. It never changes. */
export class Rulebook {
  private unitsById: Map<string, RuleUnit> | undefined;

  constructor(
    /** Newest first. */
    readonly editions: readonly Edition[] = [],
    private readonly wordings: Wordings = new Map(),
  ) {}

  get newest(): Edition | undefined {
    return this.editions[0];
  }

  /** Those with an imported translation. */
  get locales(): string[] {
    return [...this.wordings.keys()].sort();
  }

  /** Without a date, the newest. Throws where it is not loaded: a neighbour's numbers might mean other rules. */
  edition(date?: string | null): Edition {
    if (!this.newest) throw new UnmorphError('NOT_FOUND', HOW_TO_GET_RULES, { fields: { type: 'rules_not_loaded' } });
    const edition = date ? this.editions.find((each) => each.date === date) : this.newest;
    if (edition) return edition;
    const loaded = this.editions.map((each) => each.date).join(', ');
    throw new UnmorphError('NOT_FOUND', `The rules of ${date} are not loaded. These editions are: ${loaded}.`);
  }

  /** By a number as someone typed it. The error for an unknown one offers the nearest. */
  rule(typed: string, date?: string | null): Rule {
    const edition = this.edition(date);
    const number = parseRuleNumber(typed);
    if (number === undefined)
      throw new UnmorphError('BAD_INPUT', `Expected a rule's number, such as 702.37e, found “${typed.slice(0, 60)}”.`);
    const rule = edition.rule(number);
    if (rule) return rule;
    const candidates = edition.nearest(number).map((each) => each.number);
    const other = this.editions.find((each) => each.rule(number));
    const sentences = [
      `The rules of ${edition.date} have no ${number}.`,
      candidates.length > 0 && `The nearest: ${candidates.join(', ')}.`,
      other && `The edition of ${other.date} has it.`,
    ];
    throw new UnmorphError('NOT_FOUND', sentences.filter(Boolean).join(' '), { candidates });
  }

  /** From the newest edition that has this English. */
  unit(id: string): RuleUnit | undefined {
    this.unitsById ??= new Map(
      this.editions
        .flatMap(({ units }) => units)
        .reverse()
        .map((unit) => [unit.id, unit]),
    );
    return this.unitsById.get(id);
  }

  /**
   * An imported file's translation of this English, from whichever edition has one. `locale` is a stored tag. One
   * English text may be translated in several ways, so the wording that was made for `at` goes first.
   */
  imported(id: string, locale: string, at?: { edition: string; place: string }): string | undefined {
    const all = this.wordings.get(locale)?.get(id) ?? [];
    const here = all.filter(({ place }) => place === at?.place);
    return (here.find(({ edition }) => edition === at?.edition) ?? here[0] ?? all[0])?.text;
  }
}

export async function readRulebook(tx: Queries): Promise<Rulebook> {
  // Most texts stay the same from one edition to the next.
  const share = sharing();
  const editions: Edition[] = [];
  const wordings = new Map<string, Map<string, Wording[]>>();
  for (const edition of await readEditionDates(tx)) {
    const stored = await readEdition(tx, edition);
    if (stored) editions.push(new Edition(edition, stored, share));
    for (const { locale, units } of await readRulesTranslations(tx, edition)) {
      const byId = wordings.get(locale) ?? new Map<string, Wording[]>();
      wordings.set(locale, byId);
      await forEachInSlices(units, ({ id, place, text }) => append(byId, id, { edition, place, text: share(text) }));
    }
  }
  return new Rulebook(editions, wordings);
}
