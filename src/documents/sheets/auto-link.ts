import { CardTexts, type English, isTranslated } from '../../localization/card-texts.js';
import type { Rewording } from '../../localization/carry-over.js';
import { sameSymbols } from '../../localization/checks/same-symbols.js';
import { groupBy } from '../../runtime/collections.js';
import { readCards } from '../../store/cards.js';
import type { Write } from '../../store/database.js';
import { cardsWithUnlinkedParagraphs, type StoredParagraph } from '../../store/sheets.js';
import { type PublishedTranslation, readNames, readPublishedTranslations } from '../../store/snapshot.js';
import { sourceOf } from '../../store/translations.js';
import { linkParagraphs } from '../linking/link.js';
import { asMatchable } from '../linking/pairing.js';
import { matchRewordings } from '../linking/rewording.js';
import { publishWordings } from './publish.js';
import { setLink, type WordingChange } from './set-link.js';

/** From a new paragraph's id to the id of the English paragraph whose place it took. */
export type Replacements = ReadonlyMap<string, string>;

interface Evidence {
  readonly replacements: Replacements;
  readonly known: ReadonlyMap<string, readonly PublishedTranslation[]>;
  readonly cardNames: { english: string; local: string[] };
}

function sheetsOf(card: CardTexts): Map<string, StoredParagraph[]> {
  return groupBy(card.paragraphs, ({ locale }) => locale);
}

function claimedBy(card: CardTexts, paragraphs: readonly StoredParagraph[]): Set<string | undefined> {
  return new Set(paragraphs.filter(({ current }) => current).map(({ id }) => card.standsFor(id)?.id));
}

/** An English paragraph in a wording that the publisher has since changed stands for the ruling as it is now. */
async function linkEnglish(
  write: Write,
  card: CardTexts,
): Promise<{ changes: WordingChange[]; rewordings: Rewording[] }> {
  const changes: WordingChange[] = [];
  const rewordings: Rewording[] = [];
  for (const [locale, sheet] of sheetsOf(card)) {
    const loose = card.looseEnglish.filter((paragraph) => paragraph.locale === locale && !paragraph.link);
    const claimed = claimedBy(card, sheet);
    const free = card.liveRulings.filter(({ id }) => !claimed.has(id));
    const matches = matchRewordings(loose.map(asMatchable), free.map(asMatchable));
    for (const paragraph of loose) {
      const ruling = free.find(({ id }) => id === matches.get(paragraph.id));
      if (!ruling) continue;
      rewordings.push({ cardId: card.cardId, from: paragraph.passageId, to: ruling.passageId });
      await setLink(write, paragraph, ruling, null);
      for (const translation of sheet.filter(({ link }) => link?.rulingId === paragraph.id))
        changes.push(...(await setLink(write, translation, ruling, translation.link?.decidedBy ?? null)));
    }
  }
  return { changes, rewordings };
}

function sureLinks(
  card: CardTexts,
  locale: string,
  sheet: StoredParagraph[],
  evidence: Evidence,
): [StoredParagraph, English][] {
  const translated = sheet.filter((paragraph) => paragraph.current && isTranslated(paragraph));
  const open = translated.filter(({ link }) => !link);
  const replaced = (id: string): English | undefined => card.standsFor(evidence.replacements.get(id) ?? '');
  const untranslated = claimedBy(
    card,
    sheet.filter((paragraph) => !isTranslated(paragraph)),
  );
  const offered = [
    ...card.liveRulings,
    ...(card.hasPublisherRulings ? [] : card.looseEnglish),
    ...open.flatMap(({ id }) => replaced(id) ?? []),
  ];
  const candidates = new Map(offered.filter(({ id }) => !untranslated.has(id)).map((each) => [each.id, each]));
  if (open.length === 0 || candidates.size === 0) return [];

  // Linked paragraphs compete too, or a leftover would be matched to whatever is left.
  const links = linkParagraphs({
    locale,
    cardNames: evidence.cardNames,
    paragraphs: translated.map((paragraph) => ({ ...asMatchable(paragraph), replaces: replaced(paragraph.id)?.id })),
    rulings: [...candidates.values()].map((english) => ({
      ...asMatchable(english),
      knownTranslations: (evidence.known.get(`${english.passageId}/${locale}`) ?? []).map(({ text }) => text),
    })),
  });
  const taken = claimedBy(card, translated);
  return open.flatMap((paragraph): [StoredParagraph, English][] => {
    const english = candidates.get(links.get(paragraph.id) ?? '');
    // Wrong symbols block a save, so they must not reach other cards this way either.
    const isSound = english && sameSymbols({ ...paragraph, english: english.text }).length === 0;
    return isSound && !taken.has(english.id) ? [[paragraph, english]] : [];
  });
}

async function linkTranslations(write: Write, cardIds: string[], replacements: Replacements): Promise<WordingChange[]> {
  const { tx } = write;
  const cards = await CardTexts.readMany(tx, cardIds);
  const englishNames = new Map((await readCards(tx, cardIds)).map(({ id, name }) => [id, name]));
  const names = await readNames(tx, cardIds);
  const passageIds = cards.flatMap((card) =>
    [...card.liveRulings, ...card.looseEnglish].map(({ passageId }) => passageId),
  );
  // Only the team's, or a link would outlive the notes that it rested on.
  const published = (await readPublishedTranslations(tx, passageIds)).filter((each) => sourceOf(each).kind === 'TEAM');
  const known = groupBy(published, (each) => `${each.passageId}/${each.locale}`);

  const changes: WordingChange[] = [];
  for (const card of cards)
    for (const [locale, sheet] of sheetsOf(card)) {
      const local = (names.get(card.cardId) ?? []).filter((name) => name.locale === locale).map(({ text }) => text);
      const cardNames = { english: englishNames.get(card.cardId) ?? '', local };
      for (const [paragraph, english] of sureLinks(card, locale, sheet, { replacements, known, cardNames }))
        changes.push(...(await setLink(write, paragraph, english, null)));
    }
  return changes;
}

/**
 * Links every paragraph that can now be linked, in every sheet, and publishes the result.
 * Returns the English paragraphs' rewordings, for `carryTranslationsOver`.
 */
export async function linkSheets(write: Write, replacements: Replacements, author?: string): Promise<Rewording[]> {
  const cardIds = await cardsWithUnlinkedParagraphs(write.tx);
  if (cardIds.length === 0) return [];
  const rewordings: Rewording[] = [];
  for (const card of await CardTexts.readMany(write.tx, cardIds)) {
    const linked = await linkEnglish(write, card);
    rewordings.push(...linked.rewordings);
    await publishWordings(write, linked.changes, author);
  }
  // One sheet's links are evidence for the next, so go round until nothing more is sure.
  for (;;) {
    const changes = await linkTranslations(write, await cardsWithUnlinkedParagraphs(write.tx), replacements);
    if (changes.length === 0) return rewordings;
    await publishWordings(write, changes, author);
  }
}
