// A card is translated line by line, since thousands of cards share "Flying" or "Creature — Elf".
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { passageId } from '../../text/ids.js';
import { fallbackChain, isEnglish } from '../../text/locale.js';

export interface TranslatedText {
  readonly locale: string;
  readonly faces: readonly { name: string | null; typeLine: string | null; text: string | null }[];
}

const linesIn = (text: string | null): string[] => text?.split('\n').filter((line) => line.trim()) ?? [];

export const linesOf = ({ faces }: Card): string[] =>
  faces.flatMap(({ typeLine, oracleText }) => [...linesIn(typeLine), ...linesIn(oracleText)]);

export function isPrintedIn(catalog: Catalog, card: Card, chain: readonly string[]): boolean {
  return catalog.namesOf(card).some(({ printed, locale }) => printed && chain.includes(locale));
}

/** A face's text is given only when every line of it is approved, so that no ability goes missing. */
export function translatedText(catalog: Catalog, card: Card, locale: string): TranslatedText | null {
  if (isEnglish(locale)) return null;
  for (const tag of fallbackChain(locale)) {
    const teams = (line: string): string | undefined => catalog.translations.text(passageId('en', line), tag);
    if (!linesOf(card).some(teams)) continue;
    const translated = (english: string | null): string | null => {
      // A line such as "Flying" is also a term of the rules, and the two are one passage.
      const lines = linesIn(english).map(
        (line) => teams(line) ?? catalog.rulebook.imported(passageId('en', line), tag),
      );
      return lines.length === 0 || lines.includes(undefined) ? null : lines.join('\n');
    };
    const names = catalog.nameIn(card, tag).split(' // ');
    const faces = card.faces.map(({ name, typeLine, oracleText }, index) => ({
      name: (names.length === card.faces.length && names[index] !== name && names[index]) || null,
      typeLine: translated(typeLine),
      text: translated(oracleText),
    }));
    if (faces.some(({ typeLine, text }) => typeLine ?? text)) return { locale: tag, faces };
  }
  return null;
}
