// A file can be out with a translator for weeks, while Wizards rewords the English that it translates.
import { type TranslationKey, translationKeyText } from '../../store/change-log.js';
import type { Write } from '../../store/database.js';
import { addVersions, type NewVersion, readVersions, SHARED } from '../../store/translations.js';
import { CardTexts } from '../card-texts.js';

/** A translation of a passage that has since been reworded on these cards. */
export interface LateUnit {
  readonly key: TranslationKey;
  readonly text: string;
  readonly rewordedOn: readonly string[];
}

/** Gives each text to the new wording as OUTDATED, where that has no translation. Returns the units so kept. */
export async function keepLateUnits<U extends LateUnit>(write: Write, units: U[], author: string): Promise<Set<U>> {
  if (units.length === 0) return new Set();
  const cardIds = [...new Set(units.flatMap(({ rewordedOn }) => rewordedOn))];
  const cards = new Map((await CardTexts.readMany(write.tx, cardIds)).map((card) => [card.cardId, card]));
  const heirs = units.flatMap((unit) => {
    const { key, rewordedOn } = unit;
    return (key.cardId === SHARED ? rewordedOn : [key.cardId])
      .flatMap((cardId) => cards.get(cardId) ?? [])
      .flatMap((card) => card.carriersOf(key.passageId).flatMap((id) => card.standsFor(id) ?? []))
      .filter(({ passageId }) => passageId !== key.passageId)
      .map(({ passageId }) => ({ unit, key: { ...key, passageId } }));
  });
  const passageIds = heirs.map(({ key }) => key.passageId);
  const taken = new Set((await readVersions(write.tx, passageIds)).map(translationKeyText));
  const free = heirs.filter(({ key }) => taken.size < taken.add(translationKeyText(key)).size);
  await addVersions(
    write,
    free.map(({ unit, key }): NewVersion => {
      const outdatedFrom = unit.key.passageId;
      return { ...key, version: 1, text: unit.text, state: 'OUTDATED', author, origin: 'import', outdatedFrom };
    }),
  );
  return new Set(free.map(({ unit }) => unit));
}
