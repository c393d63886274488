import type { Card } from '../catalog/cards.js';
import { type PackedCardNames, unpackCardNames } from '../catalog/packed-names.js';
import { foldName } from '../names/fold.js';
import { foldPassage } from '../text/passage-text.js';
import { type ManaCost, parseManaCost } from './mana.js';

const TWO_SIDED_LAYOUTS = new Set(['transform', 'modal_dfc', 'double_faced_token', 'reversible_card', 'art_series']);
/** Newer Oracle text says "this creature" where older text had the card's name. */
const SELF_REFERENCE =
  /\bthis (?:creature|artifact|enchantment|land|permanent|planeswalker|battle|spell|card|token|aura|equipment|vehicle|saga|siege|class|case|spacecraft)\b/g;

/** In lower case, without Latin accents, with plain quotes and dashes. */
export function foldText(text: string): string {
  const lower = foldPassage(text).toLowerCase();
  if (!/[À-ɏё]/.test(lower)) return lower;
  return lower
    .replaceAll('ё', 'е')
    .replaceAll('æ', 'ae')
    .replace(/[À-ɏ]/g, (letter) => letter.normalize('NFD')[0] ?? letter);
}

export function foldLines(text: string): string {
  return text.split('\n').map(foldText).join('\n');
}

/** V8 keeps two bytes for each character of a text that once had a long dash in it. A copy takes one. */
const compact = (text: string): string => JSON.parse(JSON.stringify(text));

export function isTwoSided({ layout }: Card): boolean {
  return TWO_SIDED_LAYOUTS.has(layout);
}

/** A card in the forms that terms compare, each worked out when a search first needs it. */
export class SearchableCard {
  private knownOtherNames: { of: PackedCardNames; folded: string[] } | undefined;
  private tilded: { rulesText?: string; fullText?: string } | undefined;
  private knownFullText: string | undefined;
  private knownRulesText: string | undefined;

  constructor(
    readonly card: Card,
    /** Folded, as `typeLine` is. */
    readonly name: string,
    readonly typeLine: string,
  ) {}

  /** The whole name and each face's. */
  get englishNames(): readonly string[] {
    return [this.name, ...this.card.faces.map(({ name }) => foldName(name))];
  }

  /** The card's names in other languages, which a newer catalog may have more of. */
  foldedNames(names: PackedCardNames): readonly string[] {
    if (this.knownOtherNames?.of !== names)
      this.knownOtherNames = { of: names, folded: unpackCardNames(names).map(({ text }) => foldName(text)) };
    return this.knownOtherNames.folded;
  }

  get fullText(): string {
    this.knownFullText ??= compact(this.foldedOracleText());
    return this.knownFullText;
  }

  /** Without reminder text. */
  get rulesText(): string {
    this.knownRulesText ??= compact(this.foldedOracleText().replace(/ ?\([^()]*\)/g, ''));
    return this.knownRulesText;
  }

  get costs(): readonly ManaCost[] {
    return this.card.faces.flatMap(({ manaCost }) => (manaCost ? parseManaCost(manaCost) : []));
  }

  get frontTypeLine(): string {
    return this.typeLine.split(' // ')[0] ?? '';
  }

  /** With `~` wherever the card speaks of itself. */
  withTildes(field: 'rulesText' | 'fullText'): string {
    this.tilded ??= {};
    this.tilded[field] ??= this.addTildes(this[field]);
    return this.tilded[field];
  }

  private foldedOracleText(): string {
    return foldLines(this.card.faces.map(({ oracleText }) => oracleText ?? '').join('\n'));
  }

  private addTildes(text: string): string {
    const names = this.card.faces.map(({ name }) => foldText(name));
    const shortNames = names.flatMap((name) => (name.includes(', ') ? name.slice(0, name.indexOf(', ')) : []));
    return [...names, ...shortNames]
      .reduce((all, name) => all.replaceAll(name, '~'), text)
      .replace(SELF_REFERENCE, '~');
  }
}
