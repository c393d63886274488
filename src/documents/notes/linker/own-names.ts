// A card's own name, in its rulings and in the notes.
import type { NoteCard } from '../../../records/notes.js';
import { append, groupBy } from '../../../runtime/collections.js';
import { DENSE_SCRIPT } from '../../../text/words.js';
import { namePattern, OWN_NAME, plainText } from '../../linking/profile.js';
import { type Identity, namesIn } from './identify.js';
import type { KnownCard, KnownFace, LinkerResult } from './input.js';

type Mask = (text: string) => string;

/** A passage on more cards than this names one of them only as an example. */
const MOST_FACES = 4;

/** "Squee" for "Squee, the Immortal". */
const shortNameOf = (name: string): string | undefined => /^(?!The )(.{3,}?)(?:,| the | of )/.exec(name)?.[1];

export function englishMask(faces: readonly KnownFace[]): Mask {
  const names = faces.length > MOST_FACES ? [] : faces;
  const short = names.flatMap(
    ({ name, text }) => (/^Legendary/.test(text) && (shortNameOf(name) ?? name.split(' ')[0])) || [],
  );
  const forms = [...names.map(({ name }) => plainText(name)), ...short.filter((name) => name !== 'The')];
  return (text) => forms.reduce((rest, form) => rest.replaceAll(form, OWN_NAME), text);
}

export function localMask(names: readonly string[]): Mask {
  // Such a script neither inflects a name nor parts it from its neighbours, and needs no pattern.
  const dense = names.filter((name) => name.length > 1 && DENSE_SCRIPT.test(name)).map(plainText);
  let pattern: RegExp | undefined;
  return (text) => {
    if (dense.length > 0) return dense.reduce((rest, name) => rest.replaceAll(name, OWN_NAME), text);
    pattern ??= namePattern([...names]);
    return pattern ? text.replace(pattern, OWN_NAME) : text;
  };
}

/** Chinese and Japanese call a legend by the start or the end of its name, with no comma to say where that is. */
export function hasShortName(text: string, given: NoteCard, identity: Identity | undefined): boolean {
  const name = namesIn(given).at(-1) ?? '';
  if (!identity?.face.text.startsWith('Legendary') || !DENSE_SCRIPT.test(name)) return false;
  return text.includes(name.slice(-2)) || text.includes(name.slice(0, 3));
}

/** The names of the cards that were found by their text, beyond doubt. One that two cards would get is left out. */
export function learntNames(found: readonly (readonly [NoteCard, Identity])[]): LinkerResult['names'] {
  const taught = new Map<KnownCard, { face: KnownFace; name: string }[]>();
  for (const [given, { card, face, teachesName }] of found) {
    const others = namesIn(given).filter((name) => !plainText(name).includes(plainText(face.name)));
    const name = others.length === 1 ? others[0] : undefined;
    const isNew = card.names.length === 0 && (teachesName || others.length < namesIn(given).length);
    if (name && isNew) append(taught, card, { face, name });
  }
  const names = [...taught].flatMap(([card, named]) => {
    const parts = card.faces.map((face) => named.find((each) => each.face === face)?.name);
    return parts[0] ? { cardId: card.id, text: parts.every(Boolean) ? parts.join(' // ') : parts[0] } : [];
  });
  return [...groupBy(names, ({ text }) => text).values()].flatMap((same) => (same.length === 1 ? same : []));
}
