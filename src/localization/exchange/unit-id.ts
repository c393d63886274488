import type { TranslationKey } from '../../store/change-log.js';
import { SHARED } from '../../store/translations.js';

type UnitKey = Omit<TranslationKey, 'locale'>;

/** A passage's id, and after a colon the card's, for its own wording. */
export const unitId = ({ passageId, cardId }: UnitKey): string =>
  cardId === SHARED ? passageId : `${passageId}:${cardId}`;

export function parseUnitId(id: string): UnitKey | undefined {
  const [, passageId, cardId = SHARED] = /^([\da-f]{24})(?::([\w-]{1,64}))?$/.exec(id.toLowerCase()) ?? [];
  return passageId === undefined ? undefined : { passageId, cardId };
}
