import { badInput } from '../../errors.js';
import { foldName } from '../../names/fold.js';
import { MAX_NAME_LENGTH } from '../../names/name-index.js';
import type { NameRecord } from '../../records/records.js';
import { deleteCommunityName, insertCommunityName } from '../../store/community.js';
import { storedLocale } from '../../text/locale.js';
import { checkedLine } from '../plain-text.js';
import { type Edit, knownCard } from './edit.js';

function checkedName({ catalog }: Edit, { cardId, locale, text }: NameRecord): NameRecord {
  const card = knownCard(catalog, cardId);
  return { cardId: card.id, locale: storedLocale(locale), text: checkedLine(text, 'text', MAX_NAME_LENGTH) };
}

export async function addCommunityName(edit: Edit, input: NameRecord & { nickname?: boolean | null }): Promise<void> {
  const name = checkedName(edit, input);
  if (!foldName(name.text)) throw badInput('A name needs a letter or a digit.');
  // A second owner would make the name ambiguous for everyone who looks the other card up.
  const { card, candidates } = edit.catalog.names.exact(name.text);
  const owners = card ? [card] : candidates;
  if (owners[0] && !owners.some(({ id }) => id === name.cardId))
    throw badInput(`“${name.text}” is already a name of ${owners[0].name}.`);
  await insertCommunityName(edit, name, input.nickname ?? false);
}

export async function removeCommunityName(edit: Edit, input: NameRecord): Promise<void> {
  const name = checkedName(edit, input);
  if (await deleteCommunityName(edit, name)) return;
  const others = 'A printed name cannot be removed, and a sheet’s title changes with the sheet.';
  throw badInput(`“${name.text}” is not a name that was added to this card in ${name.locale}. ${others}`);
}
